/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What makes the source in nist/ P-256 (SP 800-186, section 3.2.1.3). */
#ifndef WEFT_P256_PARAMETERS_H
#define WEFT_P256_PARAMETERS_H

#define NUMBER_BITS 256

#include "modular/number.h"

#define CURVE(name) weft_p256_##name
#define FIELD(name) weft_fep256_##name
#define GROUP_CORE(name) p256_##name
#define FIELD_CORE(name) fep256_##name

#define CURVE_FAMILY WEFT_FAMILY_P256
#define CURVE_AGREEMENT_STACK WEFT_AGREEMENT_STACK
#define CURVE_SIGNING_STACK WEFT_SIGNING_STACK

/* The table of the base point has a row for every window. */
#define BASE_PASSES 1

/* See nist/group-mode.h. It is n + 30. */
#define EXCEPTION_IS_UNDER_ORDER false

/* clang-format off */
/* 2^256 - 2^224 + 2^192 + 2^96 - 1 */
#define PRIME \
	U256(0xffffffff00000001, 0x0000000000000000, 0x00000000ffffffff, 0xffffffffffffffff)

#define CURVE_B \
	U256(0x5ac635d8aa3a93e7, 0xb3ebbd55769886bc, 0x651d06b0cc53b0f6, 0x3bce3c3e27d2604b)

/* Each initializes a struct weft_modulus. */
#define PRIME_MODULUS { \
	PRIME, \
	U256(0x00000000fffffffe, 0xffffffffffffffff, 0xffffffff00000000, 0x0000000000000001), \
	U256(0x00000004fffffffd, 0xfffffffffffffffe, 0xfffffffbffffffff, 0x0000000000000003), \
	0x1, \
}

#define ORDER_MODULUS { \
	U256(0xffffffff00000000, 0xffffffffffffffff, 0xbce6faada7179e84, 0xf3b9cac2fc632551), \
	U256(0x00000000ffffffff, 0x0000000000000000, 0x4319055258e8617b, 0x0c46353d039cdaaf), \
	U256(0x66e12d94f3d95620, 0x2845b2392b6bec59, 0x4699799c49bd6fa6, 0x83244c95be79eea2), \
	0xccd1c8aaee00bc4f, \
}
/* clang-format on */

/*
 * Adds the multiple of p that clears x[0], and sets the limb that comes after the
 * others. Since p = -1 mod 2^64, that is q * p for q = x[0].
 */
static __always_inline void clear_first_limb(u64 x[LIMBS + 1])
{
	u64 q = x[0], top[2];

	mul_wide(top, q, 0xffffffff00000001);
	x[LIMBS] = top[1];
	add_number(x + 1, q << 32, q >> 32, top[0]);
}

#endif /* WEFT_P256_PARAMETERS_H */
