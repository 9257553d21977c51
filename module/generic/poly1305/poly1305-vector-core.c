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

/* Loading a group without a shuffle across quads interleaves its two halves. */
#define LANE_OF_BLOCK(i) ((i) % VEC_QUADS * 2 + (i) / VEC_QUADS)

static __always_inline void load_group(vec64 m[LIMBS], const u8 *data)
{
	vec64 first = (vec64)vec_load(data);
	vec64 second = (vec64)vec_load(data + VEC_BYTES);
	vec64 low = vec_low_halves(first, second);
	vec64 high = vec_high_halves(first, second);

	radix26_split(m, low, high, 1);
}

static __always_inline void set_limb(struct weft_poly1305_power *power, int i,
				     u32 limb)
{
	power->limb[i] = limb;
	power->limb_times_5[i] = limb * 5;
}

/* Every lane does the same, which still beats 25 scalar multiplications. */
static __always_inline void multiply_powers(struct weft_poly1305_power *product,
					    const struct weft_poly1305_power *a,
					    const struct weft_poly1305_power *b)
{
	vec64 x[LIMBS], sum[LIMBS];

	unrolled_for(i, LIMBS) {
		x[i] = (vec64)vec_splat(a->limb[i]);
		sum[i] = (vec64){};
	}
	radix26_mul_add(sum, x, b);
	radix26_carry(sum);
	unrolled_for(i, LIMBS) {
		product->limb[i] = vec_first_lane((vec32)sum[i]);
		product->limb_times_5[i] =
			vec_first_lane((vec32)times_5(sum[i]));
	}
}

void CORE(poly1305_powers)(const struct weft_poly1305_state *state,
			   struct weft_poly1305_powers *powers, size_t stride)
{
	struct weft_poly1305_power *of_groups = powers->of_groups;
	u64 power[3] = { state->r[0], state->r[1], 0 };
	u32 limbs[LIMBS];

	unrolled_for(i, GROUP_BLOCKS) {
		if (i)
			poly1305_times_r(power, state);
		radix26_split(limbs, power[0], power[1], power[2]);
		unrolled_for(j, LIMBS)
			powers->of_lane[j][LANE_OF_BLOCK(GROUP_BLOCKS - 1 - i)] =
				limbs[j];
	}

	unrolled_for(j, LIMBS)
		set_limb(&of_groups[0], j, limbs[j]);
	for (size_t i = 1; i < stride; i++)
		multiply_powers(&of_groups[i], &of_groups[i / 2],
				&of_groups[(i - 1) / 2]);
	powers->stride = stride;
}

/*
 * @groups steps of Horner's rule with one carry chain:
 * h = h * r^(groups * n) + m[0] * r^((groups - 1) * n) + ... + m[groups - 1]
 */
static __always_inline void absorb(vec64 h[LIMBS], const u8 *data,
				   size_t groups,
				   const struct weft_poly1305_power *of_groups)
{
	const struct weft_poly1305_power *power = &of_groups[groups - 1];
	vec64 sum[LIMBS], m[LIMBS];

	load_group(sum, data + (groups - 1) * GROUP_BYTES);
	radix26_mul_add(sum, h, power);
	for (; power != of_groups; data += GROUP_BYTES) {
		load_group(m, data);
		radix26_mul_add(sum, m, --power);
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
	size_t left = len / GROUP_BYTES - 1;
	vec64 h[LIMBS], x[LIMBS], y[LIMBS];

	/* The accumulator joins the first block. */
	load_group(h, data);
	radix26_split(x, (vec64){ state->h[0] }, (vec64){ state->h[1] },
		      (vec64){ state->h[2] });
	unrolled_for(i, LIMBS)
		h[i] += x[i];
	data += GROUP_BYTES;

	while (left) {
		size_t groups = min(left, powers->stride);

		absorb(h, data, groups, powers->of_groups);
		data += groups * GROUP_BYTES;
		left -= groups;
	}

	unrolled_for(i, LIMBS)
		y[i] = vec_load_widened(powers->of_lane[i]);
	radix26_mul(x, h, y);
	merge_lanes(state->h, x);
}
