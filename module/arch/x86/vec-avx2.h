/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The avx2 tier: 256-bit vectors. */
#ifdef VEC_USEFUL_BYTES
#define VEC_BYTES VEC_USEFUL_BYTES
#else
#define VEC_BYTES 32
#endif
#define VEC_REGISTERS 16
#define VEC_REGISTER "x"

#define VEC_OP(name) "v" name " %2, %1, %0"
#define VEC_PREFIX "v"
#define VEC_OP_FIRST VEC_REGISTER
#define VEC_BROADCAST_QUAD "vbroadcasti128"
#define VEC_INSERT_QUAD "vinserti128"

#include "vec-x86.h"
