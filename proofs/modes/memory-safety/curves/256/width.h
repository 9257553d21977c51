/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The curves of 256 bits. */
#include "p256/p256.h"
#include "p256/parameters.h"

#include "curve25519/edwards.h"

#define as_number(x) first_four_limbs(x)

#define any_modulus()                                               \
	either(either(&weft_curve25519_prime, &weft_edwards_order), \
	       either(&weft_p256_prime, &weft_p256_order))
#define is_modulus(m)                                                   \
	((m) == &weft_curve25519_prime || (m) == &weft_edwards_order || \
	 (m) == &weft_p256_prime || (m) == &weft_p256_order)

/* The bounds in curve25519/cores.h. */
#define limbs_are_under(a, bound)                              \
	(((a)->limb[0] < (bound)) & ((a)->limb[1] < (bound)) & \
	 ((a)->limb[2] < (bound)) & ((a)->limb[3] < (bound)) & \
	 ((a)->limb[4] < (bound)))
#define tight(a)                                                \
	(curve_tier == WEFT_TIER_generic ?                      \
		 limbs_are_under(a, (1ULL << 51) + (1 << 18)) : \
		 as_number(a) < ((integer)1 << 255) + (1 << 23))
#define loose(a) \
	((curve_tier != WEFT_TIER_generic) | limbs_are_under(a, 1ULL << 54))

#define canonical(x) under(x, &weft_curve25519_prime)

#define xyz_are_tight(p) (tight(&(p)->x) & tight(&(p)->y) & tight(&(p)->z))
#define point_is_tight(p) (xyz_are_tight(p) & tight(&(p)->t))
#define addend_is_loose(q) \
	(loose(&(q)->sum) & loose(&(q)->difference) & loose(&(q)->product))
#define ladder_is_tight(l)                                     \
	(tight(&(l)->x1) & tight(&(l)->x2) & tight(&(l)->z2) & \
	 tight(&(l)->x3) & tight(&(l)->z3))

#define any_fe25519(bound) any_that_is(bound, struct weft_fe25519)

/* As invariants.h says of P-256's table. */
extern const struct weft_edwards_entry edwards_first_row[ODD_MULTIPLES];
#define weft_edwards_base_table (&edwards_first_row)
