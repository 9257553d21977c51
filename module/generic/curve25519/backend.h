/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The field's operations, inline, for the cores. Both back ends have:
 *
 *	fe_unpack, fe_pack	as in cores.h
 *	fe_add, fe_sub		the second operand is tight, the first is at most
 *				a few sums from tight, and the result is loose
 *	fe_mul, fe_square	from loose to tight
 *	fe_mul_small_add	r = a * k + b, for loose operands and k < 2^17
 *	fe_select		r = choice ? b : a, for a choice of 0 or 1
 *
 * A CPU looks only about one product ahead. So a formula puts an unrelated one
 * between each result and its use, which is worth up to a tenth.
 */
#ifndef WEFT_CURVE25519_BACKEND_H
#define WEFT_CURVE25519_BACKEND_H

#include "curve25519/cores.h"
#include "modular/multiply.h"

#define LOW_63 (~0ULL >> 1)

/* r = t mod p, for t < 2 * p. t + 19 reaches 2^255 just where t reaches p. */
static __always_inline void subtract_p_if_reached(struct weft_u256 *r, u64 t[4])
{
	u64 less_p[4] = { t[0], t[1], t[2], t[3] }, reached;

	add_number(less_p, 19);
	reached = less_p[3] >> 63;
	less_p[3] &= LOW_63;
	take_if_equal(t, less_p, reached, 1);
	store_limbs(r->limb, t, 4);
}

/* Full limbs need fewer products, but pay only where carries are cheap. */
#ifdef HAVE_MULTIPLY_ROWS
#include "curve25519/radix64.h"
#else
#include "curve25519/radix51.h"
#endif

#endif /* WEFT_CURVE25519_BACKEND_H */
