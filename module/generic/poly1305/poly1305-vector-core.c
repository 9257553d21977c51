// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Poly1305 with n blocks side by side. Each lane runs Horner's rule in r^n over
 * every n-th block. At the end the lanes are multiplied by r^n down to r, and
 * added up. The contracts are in cores.h.
 */
#include "poly1305/radix26.h"
#include "poly1305/radix64.h"

#define GROUP_BLOCKS (VEC_BYTES / 8)
#define GROUP_BYTES WEFT_POLY1305_GROUP_BYTES(VEC_BYTES)
#define STRIDE WEFT_POLY1305_STRIDE

/* Loading a group without a shuffle across quads interleaves its two halves. */
#define LANE_OF_BLOCK(i) ((i) % VEC_QUADS * 2 + (i) / VEC_QUADS)

static __always_inline void load_group(vec64 m[LIMBS], const u8 *data)
{
	vec64 first = (vec64)vec_load(data);
	vec64 second = (vec64)vec_load(data + VEC_BYTES);

	radix26_split(m, vec_low_halves(first, second),
		      vec_high_halves(first, second), (vec64){} + 1);
}

static __always_inline void store_power(struct weft_poly1305_power *power,
					const vec64 x[LIMBS])
{
	unrolled_for(i, LIMBS) {
		power->limb[i] = ((vec32)x[i])[0];
		power->limb_times_5[i] = ((vec32)times_5(x[i]))[0];
	}
}

void CORE(poly1305_powers)(const struct weft_poly1305_state *state,
			   struct weft_poly1305_powers *powers)
{
	u64 power[3] = { state->r[0], state->r[1], 0 };
	vec64 words[3] = {}, x[LIMBS];

	unrolled_for(i, GROUP_BLOCKS) {
		if (i)
			poly1305_times_r(power, state);
		unrolled_for(j, 3)
			words[j][LANE_OF_BLOCK(GROUP_BLOCKS - 1 - i)] = power[j];
	}
	radix26_split(x, words[0], words[1], words[2]);
	unrolled_for(i, LIMBS)
		vec_store(powers->of_lane[i], (vec32)x[i]);

	/* Lane 0 holds r^n. */
	store_power(&powers->of_groups[0], x);
	for (int i = 1; i < STRIDE; i++) {
		vec64 product[LIMBS] = {};

		radix26_mul_add(product, x, &powers->of_groups[0]);
		radix26_carry(product);
		unrolled_for(j, LIMBS)
			x[j] = product[j];
		store_power(&powers->of_groups[i], x);
	}
}

/*
 * @groups steps of Horner's rule with one carry chain:
 * h = h * r^(groups * n) + m[0] * r^((groups - 1) * n) + ... + m[groups - 1]
 */
static __always_inline void absorb(vec64 h[LIMBS], const u8 *data, int groups,
				   const struct weft_poly1305_power *power)
{
	vec64 sum[LIMBS], m[LIMBS];

	/* Hoisted out of the loop, the powers would only be spilled. */
	barrier();
	load_group(sum, data + (groups - 1) * GROUP_BYTES);
	radix26_mul_add(sum, h, &power[groups - 1]);
	unrolled_for(i, groups - 1) {
		load_group(m, data + i * GROUP_BYTES);
		radix26_mul_add(sum, m, &power[groups - 2 - i]);
	}
	radix26_carry(sum);
	unrolled_for(i, LIMBS)
		h[i] = sum[i];
}

static __always_inline u64 sum_of_lanes(vec64 x)
{
	u64 sum = 0;

	x += vec_high_halves(x, x);
	unrolled_for(q, VEC_QUADS)
		sum += x[2 * q];
	return sum;
}

/* h = the sum of the lanes of @x, whose limbs are under 2^59. */
static __always_inline void merge_lanes(u64 h[3], const vec64 x[LIMBS])
{
	u64 limb[LIMBS], top;

	unrolled_for(i, LIMBS)
		limb[i] = sum_of_lanes(x[i]); /* < 2^62 */

	h[0] = limb[0];
	h[1] = limb[3] << 14;
	h[2] = (limb[3] >> 50) + (limb[4] >> 24);
	add_192(h, limb[1] << 26, limb[1] >> 38, 0);
	add_192(h, limb[2] << 52, limb[2] >> 12, 0);
	add_192(h, 0, limb[4] << 40, 0);

	top = h[2] >> 2;
	h[2] &= 3;
	add_192(h, top * 5, 0, 0);
}

void CORE(poly1305_groups)(struct weft_poly1305_state *state,
			   const struct weft_poly1305_powers *powers,
			   const u8 *data, size_t len)
{
	vec64 h[LIMBS], x[LIMBS], y[LIMBS];

	/* The accumulator joins the first block. */
	load_group(h, data);
	radix26_split(x, (vec64){ state->h[0] }, (vec64){ state->h[1] },
		      (vec64){ state->h[2] });
	unrolled_for(i, LIMBS)
		h[i] += x[i];
	data += GROUP_BYTES;
	len -= GROUP_BYTES;

	for (; len >= STRIDE * GROUP_BYTES; len -= STRIDE * GROUP_BYTES) {
		absorb(h, data, STRIDE, powers->of_groups);
		data += STRIDE * GROUP_BYTES;
	}
	for (; len; len -= GROUP_BYTES) {
		absorb(h, data, 1, powers->of_groups);
		data += GROUP_BYTES;
	}

	unrolled_for(i, LIMBS)
		y[i] = (vec64)vec_load(powers->of_lane[i]);
	radix26_mul(x, h, y);
	merge_lanes(state->h, x);
}
