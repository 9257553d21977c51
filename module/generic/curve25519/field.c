// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Inverses and square roots modulo 2^255 - 19. */
#include "curve25519/field.h"

#include "loop-contract.h"
#include "modular/modular.h"

const struct weft_modulus weft_curve25519_prime = {
	.m = U256(0x7fffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
		  0xffffffffffffffed),
	.r = U256(0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
		  0x0000000000000026),
	.r_squared = U256(0x0000000000000000, 0x0000000000000000,
			  0x0000000000000000, 0x00000000000005a4),
	.minus_inverse = 0x86bca1af286bca1b,
};

/* 2^((p - 1) / 4) */
static const struct weft_u256 root_of_minus_one =
	U256(0x2b8324804fc1df0b, 0x2b4d00993dfbd7a7, 0x2f431806ad2fe478,
	     0xc4ee1b274a0ea0b0);

bool weft_fe25519_invert(enum weft_tier tier, struct weft_fe25519 *r,
			 const struct weft_fe25519 *a)
{
	struct weft_u256 x;

	fe25519_pack(tier, &x, a);
	if (!weft_mod_invert(tier, &x, &x, &weft_curve25519_prime))
		return false;
	fe25519_unpack(tier, r, &x);
	return true;
}

/* r = a^(2^n) * b, for @n > 0. @r may be @a or @b. */
static void shift_in(enum weft_tier tier, struct weft_fe25519 *r,
		     const struct weft_fe25519 *a, int n,
		     const struct weft_fe25519 *b)
{
	struct weft_fe25519 t;

	fe25519_square(tier, &t, a);
	while (--n)
		loop_contract(writes(n, t), invariant(n > 0 && tight(&t)),
			      decreases(n)) {
			fe25519_square(tier, &t, &t);
		}
	fe25519_mul(tier, r, &t, b);
}

/* (p - 5) / 8 is 250 ones, a zero and a one. */
static void power_p58(enum weft_tier tier, struct weft_fe25519 *r,
		      const struct weft_fe25519 *a)
{
	struct weft_fe25519 ones, t;

	shift_in(tier, &t, a, 1, a);
	shift_in(tier, &t, &t, 2, &t);
	shift_in(tier, &ones, &t, 1, a);
	/* Five copies of five ones make 25, and five of those 125. */
	for (int n = 5; n <= 25; n *= 5) {
		shift_in(tier, &t, &ones, n, &ones);
		shift_in(tier, &t, &t, 2 * n, &t);
		shift_in(tier, &ones, &t, n, &ones);
	}
	shift_in(tier, &t, &ones, 125, &ones);
	shift_in(tier, r, &t, 2, a);
}

static bool is_root(enum weft_tier tier, const struct weft_fe25519 *r,
		    const struct weft_fe25519 *u, const struct weft_fe25519 *v)
{
	struct weft_u256 left, right;
	struct weft_fe25519 t;

	shift_in(tier, &t, r, 1, v);
	fe25519_pack(tier, &left, &t);
	fe25519_pack(tier, &right, u);
	return number_equal(&left, &right);
}

/* With r = u * (u * v)^((p - 5) / 8), v * r^2 is u or -u if there is a root. */
bool weft_fe25519_root(enum weft_tier tier, struct weft_fe25519 *r,
		       const struct weft_fe25519 *u,
		       const struct weft_fe25519 *v)
{
	struct weft_fe25519 t;

	fe25519_mul(tier, &t, u, v);
	power_p58(tier, r, &t);
	fe25519_mul(tier, r, r, u);
	if (is_root(tier, r, u, v))
		return true;
	fe25519_unpack(tier, &t, &root_of_minus_one);
	fe25519_mul(tier, r, r, &t);
	return is_root(tier, r, u, v);
}
