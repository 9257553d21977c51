/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The group of edwards25519 (RFC 8032), whose base point is B. */
#ifndef WEFT_EDWARDS_H
#define WEFT_EDWARDS_H

#include "curve25519/field.h"

/* L, the order of B. */
extern const struct weft_modulus weft_edwards_order;

#define EDWARDS_WINDOWS DIV_ROUND_UP(253, WINDOW_BITS)
#define EDWARDS_ROWS DIV_ROUND_UP(EDWARDS_WINDOWS, 2)

/* Row i has the odd multiples of 1024^i * B, and serves two windows. */
extern const struct weft_edwards_entry weft_edwards_base_table[EDWARDS_ROWS]
							      [ODD_MULTIPLES];

/* r = k * B, for a secret @k < L. */
void weft_edwards_mul_base(enum weft_tier tier, struct weft_edwards_point *r,
			   const struct weft_u256 *k);

/* r = s * B - k * a, all public. @r may be @a. */
void weft_edwards_combine(enum weft_tier tier, struct weft_edwards_point *r,
			  const struct weft_u256 *s, const struct weft_u256 *k,
			  const struct weft_edwards_point *a);

/* Fails only as weft_mod_invert() would on a faulty machine. */
bool __must_check weft_edwards_encode(enum weft_tier tier, u8 bytes[U256_BYTES],
				      const struct weft_edwards_point *p);

/* Takes the one encoding of each point, in variable time. */
bool __must_check weft_edwards_decode(enum weft_tier tier,
				      struct weft_edwards_point *p,
				      const u8 bytes[U256_BYTES]);

#endif /* WEFT_EDWARDS_H */
