/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Inversion in GF(256) by logic gates, on 64 elements at once. The field is
 * built as a tower, in which an element is high * t + low over the field below:
 *
 *	GF(4)	t = w	w^2 = w + 1
 *	GF(16)	t = z	z^2 = z + w
 *	GF(256)	t = y	y^2 = y + wz
 *
 * Where t^2 = t + c, an element's conjugate is high * t + (high + low). Their
 * product, the norm, is c * high^2 + low * (high + low), and lies in the field
 * below. The inverse is the conjugate over the norm, and zero stays zero.
 */
#ifndef WEFT_AES_BITSLICED_FIELD_H
#define WEFT_AES_BITSLICED_FIELD_H

#include "dispatch/core.h"

struct gf4 {
	u64 low, high;
};

struct gf16 {
	struct gf4 low, high;
};

static __always_inline struct gf4 gf4_add(struct gf4 a, struct gf4 b)
{
	return (struct gf4){ a.low ^ b.low, a.high ^ b.high };
}

static __always_inline struct gf4 gf4_multiply(struct gf4 a, struct gf4 b)
{
	u64 lows = a.low & b.low, highs = a.high & b.high;
	u64 sums = (a.low ^ a.high) & (b.low ^ b.high);

	return (struct gf4){ lows ^ highs, lows ^ sums };
}

/* As a^3 = 1, this is the inverse too. */
static __always_inline struct gf4 gf4_square(struct gf4 a)
{
	return (struct gf4){ a.low ^ a.high, a.high };
}

static __always_inline struct gf4 gf4_times_w(struct gf4 a)
{
	return (struct gf4){ a.high, a.low ^ a.high };
}

static __always_inline struct gf16 gf16_add(struct gf16 a, struct gf16 b)
{
	return (struct gf16){ gf4_add(a.low, b.low), gf4_add(a.high, b.high) };
}

static __always_inline struct gf16 gf16_multiply(struct gf16 a, struct gf16 b)
{
	struct gf4 lows = gf4_multiply(a.low, b.low);
	struct gf4 highs = gf4_multiply(a.high, b.high);
	struct gf4 sums =
		gf4_multiply(gf4_add(a.low, a.high), gf4_add(b.low, b.high));

	return (struct gf16){ gf4_add(lows, gf4_times_w(highs)),
			      gf4_add(lows, sums) };
}

static __always_inline struct gf16 gf16_square(struct gf16 a)
{
	struct gf4 high = gf4_square(a.high);

	return (struct gf16){ gf4_add(gf4_square(a.low), gf4_times_w(high)),
			      high };
}

static __always_inline struct gf16 gf16_times_wz(struct gf16 a)
{
	struct gf4 low = gf4_times_w(a.low), high = gf4_times_w(a.high);

	return (struct gf16){ gf4_times_w(high), gf4_add(low, high) };
}

static __always_inline struct gf16 gf16_invert(struct gf16 a)
{
	struct gf4 sum = gf4_add(a.low, a.high);
	struct gf4 norm = gf4_add(gf4_times_w(gf4_square(a.high)),
				  gf4_multiply(a.low, sum));
	struct gf4 over_norm = gf4_square(norm);

	return (struct gf16){ gf4_multiply(sum, over_norm),
			      gf4_multiply(a.high, over_norm) };
}

static __always_inline struct gf16 gf16_load(const u64 x[4])
{
	return (struct gf16){ { x[0], x[1] }, { x[2], x[3] } };
}

static __always_inline void gf16_store(u64 x[4], struct gf16 a)
{
	x[0] = a.low.low;
	x[1] = a.low.high;
	x[2] = a.high.low;
	x[3] = a.high.high;
}

/* @x has the coefficients of 1, w, z, wz, y, wy, zy and wzy. */
static __always_inline void gf256_invert(u64 x[8])
{
	struct gf16 low = gf16_load(x), high = gf16_load(x + 4);
	struct gf16 sum = gf16_add(low, high);
	struct gf16 norm = gf16_add(gf16_times_wz(gf16_square(high)),
				    gf16_multiply(low, sum));
	struct gf16 over_norm = gf16_invert(norm);

	gf16_store(x, gf16_multiply(sum, over_norm));
	gf16_store(x + 4, gf16_multiply(high, over_norm));
}

#endif /* WEFT_AES_BITSLICED_FIELD_H */
