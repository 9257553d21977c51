/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * A secret scalar as signed digits. An odd number has a form in base 32 whose
 * digits are all odd, from -31 to 31. None is zero, so each costs one addition
 * of a point from a table of 1 * P, 3 * P, ..., 31 * P, or of its negative.
 *
 * The window w, from 0 to 31, stands for the digit 2 * w - 31. The windows of an
 * odd k are just the bits of k / 2, with one more set at the very top.
 */
#ifndef WEFT_WINDOWS_H
#define WEFT_WINDOWS_H

#include "modular/number.h"

#define WINDOW_BITS 5
#define WINDOW_MASK ((1 << WINDOW_BITS) - 1)
#define ODD_MULTIPLES (1 << (WINDOW_BITS - 1))

struct odd_scalar {
	number half; /* rounded down */
	u64 negate; /* 0 or WINDOW_MASK */
};

/* An even @k < @order becomes -(order - k). */
static inline void odd_scalar_set(struct odd_scalar *odd, const number *k,
				  const number *order)
{
	u64 t[LIMBS + 1] = { LIMBS_OF(order) }, is_odd = k->limb[0] & 1;

	sub_number(t, LIMBS_OF(k));
	take_if_equal(t, k->limb, is_odd, 1);
	halve_limbs(&odd->half, t);
	OPTIMIZER_HIDE_VAR(is_odd);
	odd->negate = (is_odd - 1) & WINDOW_MASK;
}

/* The odd k under @order becomes -(2 * order - k), which is over it. */
static inline void odd_scalar_reflect(struct odd_scalar *odd,
				      const number *order)
{
	u64 t[LIMBS] = { LIMBS_OF(order) };

	t[0]--;
	sub_number(t, LIMBS_OF(&odd->half));
	store_limbs(odd->half.limb, t, LIMBS);
	odd->negate ^= WINDOW_MASK;
}

/* Window @i of @count, which must cover the scalar's bits. */
static inline u64 odd_scalar_window(const struct odd_scalar *odd, size_t i,
				    size_t count)
{
	u64 window = number_bits(&odd->half, WINDOW_BITS * i, WINDOW_BITS);

	if (i == count - 1)
		window |= ODD_MULTIPLES;
	return window ^ odd->negate;
}

/* 1 or 0 */
static __always_inline u64 window_is_positive(u64 window)
{
	return window >> (WINDOW_BITS - 1);
}

/*
 * Takes the number for @window's magnitude from a column of a table, whose rows
 * are @stride numbers apart. It reads them all.
 */
static __always_inline void window_select(number *r, const number *column,
					  size_t stride, u64 window)
{
	u64 index = (window ^ (window_is_positive(window) - 1)) % ODD_MULTIPLES;
	u64 t[LIMBS] = { LIMBS_OF(column) };

	unrolled_for(i, ODD_MULTIPLES - 1)
		take_if_equal(t, column[(i + 1) * stride].limb, index, i + 1);
	store_limbs(r->limb, t, LIMBS);
}

#endif /* WEFT_WINDOWS_H */
