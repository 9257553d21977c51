/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What makes the source in nist/ P-384 (SP 800-186, section 3.2.1.4). */
#ifndef WEFT_P384_PARAMETERS_H
#define WEFT_P384_PARAMETERS_H

#define NUMBER_BITS 384

#include "modular/number.h"

#define CURVE(name) weft_p384_##name
#define FIELD(name) weft_fep384_##name
#define GROUP_CORE(name) p384_##name
#define FIELD_CORE(name) fep384_##name

#define CURVE_FAMILY WEFT_FAMILY_P384
#define CURVE_AGREEMENT_STACK WEFT_P384_STACK
#define CURVE_SIGNING_STACK WEFT_P384_STACK

/* The table has a row for every third window, or it would take 116 KiB. */
#define BASE_PASSES 3

/* See nist/group-mode.h. It is n - 38. */
#define EXCEPTION_IS_UNDER_ORDER true

/* clang-format off */
/* 2^384 - 2^128 - 2^96 + 2^32 - 1 */
#define PRIME \
	U384(0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, \
	     0xfffffffffffffffe, 0xffffffff00000000, 0x00000000ffffffff)

#define CURVE_B \
	U384(0xb3312fa7e23ee7e4, 0x988e056be3f82d19, 0x181d9c6efe814112, \
	     0x0314088f5013875a, 0xc656398d8a2ed19d, 0x2a85c8edd3ec2aef)

/* Each initializes a struct weft_modulus. */
#define PRIME_MODULUS { \
	PRIME, \
	U384(0x0000000000000000, 0x0000000000000000, 0x0000000000000000, \
	     0x0000000000000001, 0x00000000ffffffff, 0xffffffff00000001), \
	U384(0x0000000000000000, 0x0000000000000001, 0x0000000200000000, \
	     0xfffffffe00000000, 0x0000000200000000, 0xfffffffe00000001), \
	0x100000001, \
}

#define ORDER_MODULUS { \
	U384(0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, \
	     0xc7634d81f4372ddf, 0x581a0db248b0a77a, 0xecec196accc52973), \
	U384(0x0000000000000000, 0x0000000000000000, 0x0000000000000000, \
	     0x389cb27e0bc8d220, 0xa7e5f24db74f5885, 0x1313e695333ad68d), \
	U384(0x0c84ee012b39bf21, 0x3fb05b7a28266895, 0xd40d49174aab1cc5, \
	     0xbc3e483afcb82947, 0xff3d81e5df1aa419, 0x2d319b2419b409a9), \
	0x6ed46089e88fdc45, \
}
/* clang-format on */

/*
 * Adds the multiple q * p that clears x[0], and sets the limb that comes after the
 * others. That is q * 2^384 less q * (2^384 - p), whose first limb is x[0].
 */
static __always_inline void clear_first_limb(u64 x[LIMBS + 1])
{
	u64 q = x[0] + (x[0] << 32), low[2], middle[2], rest[3];

	mul_wide(low, q, 0xffffffff00000001);
	mul_wide(middle, q, 0x00000000ffffffff);
	rest[0] = low[1];
	rest[1] = middle[1];
	rest[2] = 0;
	add_192(rest, middle[0], q, 0);
	x[LIMBS] = q;
	sub_number(x + 1, rest[0], rest[1], rest[2]);
}

#endif /* WEFT_P384_PARAMETERS_H */
