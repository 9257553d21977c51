/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The curve's field, for the modes. Elements are held as cores.h says. */
#ifndef WEFT_NIST_FIELD_H
#define WEFT_NIST_FIELD_H

#include "nist/cores.h"

extern const struct weft_modulus CURVE(prime);

#define FIELD_ONE (CURVE(prime).r)

static inline void field_add(enum weft_tier tier, number *r, const number *a,
			     const number *b)
{
	call_curve_core(tier, FIELD_CORE(add), r, a, b);
}

static inline void field_sub(enum weft_tier tier, number *r, const number *a,
			     const number *b)
{
	call_curve_core(tier, FIELD_CORE(sub), r, a, b);
}

static inline void field_mul(enum weft_tier tier, number *r, const number *a,
			     const number *b)
{
	call_curve_core(tier, FIELD_CORE(mul), r, a, b);
}

static inline void field_square(enum weft_tier tier, number *r, const number *a)
{
	call_curve_core(tier, FIELD_CORE(square), r, a);
}

static inline void field_negate(enum weft_tier tier, number *a)
{
	field_sub(tier, a, &(number){}, a);
}

/* From a plain number under p, and back. */
static inline void field_enter(enum weft_tier tier, number *r, const number *x)
{
	field_mul(tier, r, x, &CURVE(prime).r_squared);
}

static inline void field_leave(enum weft_tier tier, number *x, const number *a)
{
	field_mul(tier, x, a, &NUMBER_ONE);
}

/* Fails for 0, and reveals whether it failed. @r may be @a. */
bool __must_check FIELD(invert)(enum weft_tier tier, number *r,
				const number *a);

/* A square root of a public @a, if it has one. */
void FIELD(root)(enum weft_tier tier, number *r, const number *a);

#endif /* WEFT_NIST_FIELD_H */
