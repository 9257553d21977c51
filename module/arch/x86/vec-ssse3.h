/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The ssse3 tier: 128-bit vectors, and two-operand instructions. */
#define VEC_BYTES 16
#define VEC_REGISTERS 16
#define VEC_REGISTER "x"

#define VEC_OP(name) name " %2, %0"
#define VEC_PREFIX ""
#define VEC_OP_FIRST "0"

#include "vec-x86.h"
