// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Stand-ins for the curves' cores. Each requires the bounds of its operands,
 * and gives any result within its own. CBMC checks each pointer they follow.
 */
#include "operands.h"

enum weft_tier curve_tier;

void set_up(void)
{
	curve_tier = any_tier_in(WEFT_CURVE_TIERS);
}

#define under_modulus(a) under(a, modulus)

#define MODULAR(core, first)                                                 \
	void STUB(core)(enum weft_tier tier, number * r, const number *a,    \
			const number *b, const struct weft_modulus *modulus) \
	{                                                                    \
		require(is_modulus(modulus));                                \
		operand(a, first);                                           \
		operand(b, under_modulus);                                   \
		result(r, under_modulus);                                    \
	}

MODULAR(montgomery_mul, any_value)
MODULAR(modular_add, under_modulus)

BINARY(FIELD_CORE(add), number, reduced, reduced)
BINARY(FIELD_CORE(sub), number, reduced, reduced)
BINARY(FIELD_CORE(mul), number, reduced, reduced)
UNARY(FIELD_CORE(square), number, reduced, reduced)

/* Nothing is assumed of the guess. */
void CORE_IN_TIER(guess_inverse, generic)(number *r, const number *a,
					  const struct weft_modulus *modulus)
{
	require(is_modulus(modulus));
	operand(a, under_modulus);
	*r = any(number);
}

void STUB(GROUP_CORE(double))(enum weft_tier tier, struct curve_point *p)
{
	require_that(p, xyz_are_reduced);
	result(p, xyz_are_reduced);
}

void STUB(GROUP_CORE(add))(enum weft_tier tier, struct curve_point *p,
			   const struct curve_affine *q)
{
	require(separate(p, q));
	require_that(p, xyz_are_reduced);
	require_that(q, xy_are_reduced);
	result(p, xyz_are_reduced);
}

void STUB(GROUP_CORE(add_same_z))(enum weft_tier tier, struct curve_affine *sum,
				  number *ratio, const struct curve_affine *p,
				  struct curve_affine *q)
{
	require(separate(sum, ratio) && separate(sum, p) && separate(sum, q) &&
		separate(ratio, p) && separate(ratio, q) && separate(p, q));
	require_that(p, xy_are_reduced);
	require_that(q, xy_are_reduced);
	result(sum, xy_are_reduced);
	result(ratio, reduced);
	result(q, xy_are_reduced);
}

void STUB(GROUP_CORE(select))(enum weft_tier tier, struct curve_affine *q,
			      const struct curve_affine multiples[ODD_MULTIPLES],
			      u64 window)
{
	require(window <= WINDOW_MASK && !__CPROVER_same_object(q, multiples));
	if (__CPROVER_same_object(multiples, CURVE(base_table))) {
		require(is_row_of(BASE_ROWS, CURVE(base_table), multiples));
	} else {
		size_t i = any(size_t) % ODD_MULTIPLES;

		require_that(&multiples[i], xy_are_reduced);
	}
	result(q, xy_are_reduced);
}
