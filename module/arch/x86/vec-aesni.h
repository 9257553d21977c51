/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The aesni tier: ssse3's vectors, with AES and carry-less multiplication. */
#include "vec-ssse3.h"

#include "aes-x86.h"
