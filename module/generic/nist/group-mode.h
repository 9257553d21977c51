/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Multiples of points on the curve.
 *
 * A secret scalar's digits are added by a formula that fails for equal or opposite
 * points, and it never meets them. Without the last digit, any signed sum of others
 * is a multiple of 32 between -2^(5 * WINDOWS) and that, and neither 0 nor a multiple
 * of n. With it, the odd scalar k would have to be n + 2 * d for its last digit d. One
 * k is, and parameters.h says on which side of n, so that k can stay on the other.
 */
#include "nist/group.h"

#include "loop-contract.h"
#include "modular/naf.h"
#include "modular/secrets.h"

const struct weft_modulus CURVE(order) = ORDER_MODULUS;

static __always_inline void recode(struct odd_scalar *odd, const number *k)
{
	odd_scalar_set(odd, k, &CURVE(order).m);
	if (EXCEPTION_IS_UNDER_ORDER)
		odd_scalar_reflect(odd, &CURVE(order).m);
}

static void from_affine(struct curve_point *r, const struct curve_affine *p)
{
	r->x = p->x;
	r->y = p->y;
	r->z = FIELD_ONE;
}

/* r = (x * factor^2, y * factor^3). @r may hold @x and @y. */
static void rescale(enum weft_tier tier, struct curve_affine *r,
		    const number *x, const number *y, const number *factor)
{
	number squared __no_auto_init;

	field_square(tier, &squared, factor);
	field_mul(tier, &r->y, y, factor);
	field_mul(tier, &r->x, x, &squared);
	field_mul(tier, &r->y, &r->y, &squared);
}

static bool to_affine(enum weft_tier tier, struct curve_affine *r,
		      const struct curve_point *p)
{
	number inverse;

	if (!FIELD(invert)(tier, &inverse, &p->z))
		return false;
	rescale(tier, r, &p->x, &p->y, &inverse);
	return true;
}

/*
 * Adds each row's window number @shift as if it were the row's lowest, and moves
 * the sum up by a window for the next pass.
 */
static __always_inline void add_base_windows(enum weft_tier tier,
					     struct curve_point *sum,
					     struct curve_affine *q,
					     const struct odd_scalar *odd,
					     int shift)
{
	const int top = (WINDOWS - 1 - shift) / BASE_PASSES;
	const bool starts = shift == BASE_PASSES - 1;

	for (int i = top; i >= 0; i--)
		loop_contract(writes(i, *sum, *q),
			      invariant(i >= -1 && i <= top &&
					((starts && i == top) ||
					 xyz_are_reduced(sum))),
			      decreases(i + 1)) {
			u64 window = odd_scalar_window(
				odd, BASE_PASSES * i + shift, WINDOWS);

			call_curve_core(tier, GROUP_CORE(select), q,
					CURVE(base_table)[i], window);
			if (starts && i == top)
				from_affine(sum, q);
			else
				call_curve_core(tier, GROUP_CORE(add), sum, q);
		}
	if (shift)
		for (int bit = 0; bit < WINDOW_BITS; bit++)
			call_curve_core(tier, GROUP_CORE(double), sum);
}

static_assert(BASE_PASSES == 1 || BASE_PASSES == 3);

bool CURVE(mul_base)(enum weft_tier tier, struct curve_affine *r,
		     const number *k)
{
	struct curve_point sum __no_auto_init;
	struct odd_scalar odd;

	recode(&odd, k);
	if (BASE_PASSES == 3) {
		add_base_windows(tier, &sum, r, &odd, 2);
		add_base_windows(tier, &sum, r, &odd, 1);
	}
	add_base_windows(tier, &sum, r, &odd, 0);
	return to_affine(tier, r, &sum);
}

/* One inversion makes them all affine, which the cheaper additions repay. */
static noinline bool make_odd_multiples(enum weft_tier tier,
					struct curve_affine *multiples,
					size_t count,
					const struct curve_affine *p)
{
	/* The z of each later multiple, over that of the one before. */
	number ratios[ODD_MULTIPLES - 1] __no_auto_init;
	union {
		struct curve_point point;
		struct curve_affine without_z;
	} twice __no_auto_init;
	number *z = &twice.point.z;

	from_affine(&twice.point, p);
	call_curve_core(tier, GROUP_CORE(double), &twice.point);
	rescale(tier, &multiples[0], &p->x, &p->y, z);
	for (size_t i = 0; i < count - 1; i++) {
		call_curve_core(tier, GROUP_CORE(add_same_z), &multiples[i + 1],
				&ratios[i], &multiples[i], &twice.without_z);
		field_mul(tier, z, z, &ratios[i]);
	}

	if (!FIELD(invert)(tier, z, z))
		return false;
	for (size_t i = count - 1; i; i--) {
		rescale(tier, &multiples[i], &multiples[i].x, &multiples[i].y,
			z);
		field_mul(tier, z, z, &ratios[i - 1]);
	}
	multiples[0] = *p;
	return true;
}

/* Not inlined, so that its frame and that of making @multiples do not add up. */
static noinline bool
add_secret_digits(enum weft_tier tier, struct curve_affine *r, const number *k,
		  const struct curve_affine multiples[ODD_MULTIPLES])
{
	struct curve_point sum __no_auto_init;
	struct odd_scalar odd;

	recode(&odd, k);
	for (int i = WINDOWS - 1; i >= 0; i--)
		loop_contract(writes(i, sum, *r),
			      invariant(i == WINDOWS - 1 ||
					(i >= -1 && i < WINDOWS &&
					 xyz_are_reduced(&sum))),
			      decreases(i + 1)) {
			u64 window = odd_scalar_window(&odd, i, WINDOWS);

			call_curve_core(tier, GROUP_CORE(select), r, multiples,
					window);
			if (i == WINDOWS - 1) {
				from_affine(&sum, r);
				continue;
			}
			for (int bit = 0; bit < WINDOW_BITS; bit++)
				call_curve_core(tier, GROUP_CORE(double), &sum);
			call_curve_core(tier, GROUP_CORE(add), &sum, r);
		}
	return to_affine(tier, r, &sum);
}

bool CURVE(mul)(enum weft_tier tier, struct curve_affine *r, const number *k,
		const struct curve_affine *p)
{
	struct curve_affine multiples[ODD_MULTIPLES] __no_auto_init;

	return make_odd_multiples(tier, multiples, ODD_MULTIPLES, p) &&
	       add_secret_digits(tier, r, k, multiples);
}

/* For a public key, a table of twice the size is no faster, and takes more stack. */
#define KEY_MULTIPLES (ODD_MULTIPLES / 2)

/* An attacker chooses the scalars here, so every case of an addition can come. */
static void add_public(enum weft_tier tier, struct curve_point *r,
		       const struct curve_affine *multiples, int digit)
{
	struct curve_affine q = multiples[naf_index(digit)];

	if (digit < 0)
		field_negate(tier, &q.y);
	if (number_is_zero(&r->z)) {
		from_affine(r, &q);
		return;
	}
	call_curve_core(tier, GROUP_CORE(add), r, &q);
	if (number_is_zero(&r->z) && number_is_zero(&r->x)) {
		from_affine(r, &q);
		call_curve_core(tier, GROUP_CORE(double), r);
	}
}

/* Not inlined, as add_secret_digits() is not. */
static noinline void
add_digits(enum weft_tier tier, struct curve_point *r, const number *u1,
	   const number *u2, const struct curve_affine multiples[KEY_MULTIPLES])
{
	s8 u1_digits[NAF_DIGITS] __no_auto_init;
	s8 u2_digits[NAF_DIGITS] __no_auto_init;

	weft_naf(u1_digits, u1, WINDOW_BITS + 1);
	weft_naf(u2_digits, u2, WINDOW_BITS);

	*r = (struct curve_point){};
	for (int i = NAF_DIGITS - 1; i >= 0; i--)
		loop_contract(writes(i, *r),
			      invariant(i >= -1 && i < NAF_DIGITS &&
					xyz_are_reduced(r)),
			      decreases(i + 1)) {
			if (!number_is_zero(&r->z))
				call_curve_core(tier, GROUP_CORE(double), r);
			if (u1_digits[i])
				add_public(tier, r, CURVE(base_table)[0],
					   u1_digits[i]);
			if (u2_digits[i])
				add_public(tier, r, multiples, u2_digits[i]);
		}
}

bool CURVE(combine)(enum weft_tier tier, struct curve_point *r,
		    const number *u1, const number *u2,
		    const struct curve_affine *q)
{
	struct curve_affine multiples[KEY_MULTIPLES] __no_auto_init;

	if (!make_odd_multiples(tier, multiples, KEY_MULTIPLES, q))
		return false;
	add_digits(tier, r, u1, u2, multiples);
	return true;
}
