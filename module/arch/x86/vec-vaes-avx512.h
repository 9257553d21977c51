/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The vaes-avx512 tier: four AES blocks to a vector. */
#include "vec-avx512.h"

#include "aes-x86.h"
