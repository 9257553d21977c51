// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What cores.c and lemmas.c have, for Curve25519. */
#include "operands.h"

BINARY(fe25519_add, struct weft_fe25519, tight, loose)
BINARY(fe25519_sub, struct weft_fe25519, tight, loose)
BINARY(fe25519_mul, struct weft_fe25519, loose, tight)
UNARY(fe25519_square, struct weft_fe25519, loose, tight)

void core_fe25519_unpack(enum weft_tier tier, struct weft_fe25519 *r,
			 const struct weft_u256 *x)
{
	require(is_input(x, r));
	if (__CPROVER_same_object(x, weft_edwards_base_table))
		require(offset_of(x) % sizeof(*x) == 0);
	else
		require(x->limb[3] >> 63 == 0);
	result(r, tight);
}

void core_fe25519_pack(enum weft_tier tier, struct weft_u256 *r,
		       const struct weft_fe25519 *a)
{
	require(separate(r, a));
	require_that(a, loose);
	result(r, canonical);
}

void core_ladder_step(enum weft_tier tier, struct weft_ladder *ladder, u64 swap)
{
	require(swap <= 1);
	require_that(ladder, ladder_is_tight);
	result(ladder, ladder_is_tight);
}

void core_edwards_double(enum weft_tier tier, struct weft_edwards_point *p,
			 bool with_t)
{
	struct weft_fe25519 t = p->t;

	require_that(p, xyz_are_tight);
	result(p, point_is_tight);
	if (!with_t)
		p->t = t;
}

void core_edwards_add(enum weft_tier tier, struct weft_edwards_point *p,
		      const struct weft_edwards_addend *q)
{
	require(separate(p, q));
	require_that(p, point_is_tight);
	require_that(q, addend_is_loose);
	result(p, point_is_tight);
}

void core_edwards_select(
	enum weft_tier tier, struct weft_edwards_addend *q,
	const struct weft_edwards_entry multiples[ODD_MULTIPLES], u64 window)
{
	require(window <= WINDOW_MASK);
	require(is_row_of(EDWARDS_ROWS, weft_edwards_base_table, multiples));
	result(q, addend_is_loose);
}

void lemma_weft_edwards_combine(enum weft_tier tier,
				struct weft_edwards_point *r,
				const struct weft_u256 *s,
				const struct weft_u256 *k,
				const struct weft_edwards_point *a)
{
	require(same_or_separate(r, a) && is_input(s, r) && is_input(k, r));
	require_that(a, point_is_tight);
	result(r, point_is_tight);
}
