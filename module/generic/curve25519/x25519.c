// SPDX-License-Identifier: GPL-2.0 OR MIT
/* X25519: the ladder for any point, and the Edwards table for the base. */
#include "curve25519/x25519.h"

#include "curve25519/clamp.h"
#include "curve25519/edwards.h"
#include "loop-contract.h"
#include "modular/modular.h"
#include "modular/secrets.h"

static bool encode(enum weft_tier tier, u8 bytes[U256_BYTES],
		   const struct weft_fe25519 *x, const struct weft_fe25519 *z)
{
	struct weft_fe25519 t;
	struct weft_u256 u;

	if (!weft_fe25519_invert(tier, &t, z))
		return false;
	fe25519_mul(tier, &t, &t, x);
	fe25519_pack(tier, &u, &t);
	number_to_le(bytes, &u);
	return true;
}

static noinline int mul_base(enum weft_tier tier, u8 *public_key,
			     const u8 *private_key)
{
	struct weft_edwards_point p __no_auto_init;
	struct weft_fe25519 x, z;
	struct weft_u256 k;

	clamped_scalar(&k, private_key);
	weft_mod_reduce(tier, &k, &k, &weft_edwards_order);
	weft_edwards_mul_base(tier, &p, &k);

	/* u = (1 + y) / (1 - y) */
	fe25519_add(tier, &x, &p.z, &p.y);
	fe25519_sub(tier, &z, &p.z, &p.y);
	return encode(tier, public_key, &x, &z) ? 0 : -EIO;
}

int weft_x25519_mul_base(enum weft_tier tier,
			 u8 public_key[WEFT_X25519_KEY_SIZE],
			 const u8 private_key[WEFT_X25519_KEY_SIZE])
{
	return call_and_wipe(WEFT_AGREEMENT_STACK,
			     mul_base(tier, public_key, private_key));
}

static noinline int mul(enum weft_tier tier, u8 *shared, const u8 *private_key,
			const u8 *peer_key)
{
	struct weft_ladder ladder = { .x2 = FE25519_ONE, .z3 = FE25519_ONE };
	struct weft_u256 k, u;
	u64 swapped = 0;

	clamped_scalar(&k, private_key);
	number_from_le(&u, peer_key);
	u.limb[3] &= ~0ULL >> 1;
	fe25519_unpack(tier, &ladder.x1, &u);
	ladder.x3 = ladder.x1;

	/* The last bit is 0, so the points end the right way round. */
	for (int t = 254; t >= 0; t--)
		loop_contract(writes(t, swapped, ladder),
			      invariant(t >= -1 && t <= 254 && swapped <= 1 &&
					ladder_is_tight(&ladder)),
			      decreases(t + 1)) {
			u64 bit = number_bits(&k, t, 1);

			call_curve_core(tier, ladder_step, &ladder,
					bit ^ swapped);
			swapped = bit;
		}

	/*
	 * The scalar clears the cofactor, so the result is never the point with
	 * u = 0. It would be encoded as zero only at infinity.
	 */
	fe25519_pack(tier, &u, &ladder.z2);
	if (weft_reveal(number_is_zero(&u)))
		return -EKEYREJECTED;
	return encode(tier, shared, &ladder.x2, &ladder.z2) ? 0 : -EIO;
}

int weft_x25519_mul(enum weft_tier tier, u8 shared[WEFT_X25519_KEY_SIZE],
		    const u8 private_key[WEFT_X25519_KEY_SIZE],
		    const u8 peer_key[WEFT_X25519_KEY_SIZE])
{
	return call_and_wipe(WEFT_AGREEMENT_STACK,
			     mul(tier, shared, private_key, peer_key));
}
