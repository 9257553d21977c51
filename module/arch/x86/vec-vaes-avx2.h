/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The vaes-avx2 tier: two AES blocks to a vector. */
#include "vec-avx2.h"

#include "aes-x86.h"
