/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Inversion by the division steps of Bernstein and Yang, "Fast constant-time gcd
 * computation and modular inversion". A step is
 *
 *	(delta, f, g) -> (1 - delta, g, (g - f) / 2)	if delta > 0 and g is odd
 *			 (1 + delta, f, (g + g % 2 * f) / 2)	otherwise
 *
 * From (1/2, m, a) under 2^256, 590 of them reach g = 0 and f = +-gcd(m, a), and
 * under 2^384, 885 do. The next n steps depend on the low n bits alone, so they are
 * taken on single words, and gathered in a matrix that then moves the whole numbers.
 */
#include "modular/cores.h"

#define WORD_STEPS 20
#define LIMB_BITS (3 * WORD_STEPS)
#define LIMB_MASK ((1ULL << LIMB_BITS) - 1)
#define INTEGER_LIMBS (LIMBS + 1)
#define STEPS (NUMBER_BITS == 256 ? 590 : 885)
#define ROUNDS DIV_ROUND_UP(STEPS, LIMB_BITS)

static_assert(ROUNDS < 16, "or d might reach 8 * m");

/* The last limb has the sign, and the others LIMB_BITS each. */
struct integer {
	s64 limb[INTEGER_LIMBS];
};

/* One of f and g after some steps, from both before, times 2^steps. */
struct row {
	s64 f, g;
};

/* The low @width bits of @x, as a signed number. */
static __always_inline s64 signed_low(u64 x, int width)
{
	return (s64)(x << (64 - width)) >> (64 - width);
}

/* A word holds low bits and, above them, their row, which shares their sums. */
#define ROW_F_AT WORD_STEPS
#define ROW_G_AT (2 * WORD_STEPS + 2)

static __always_inline struct row row_of(s64 word)
{
	/* Rounding takes out the borrows of the fields below. */
	word += 1LL << (ROW_F_AT - 1);
	return (struct row){
		signed_low(word >> ROW_F_AT, ROW_G_AT - ROW_F_AT),
		(word + (1LL << (ROW_G_AT - 1))) >> ROW_G_AT,
	};
}

#ifndef HAVE_DIVISION_STEP
/* @eta is -delta - 1/2: an integer, and negative where delta > 0. */
static __always_inline void division_step(s64 *eta, s64 *f, s64 *g)
{
	s64 positive = *eta >> 63, odd = -(*g & 1), swap, addend;

	scalar_pin(positive);
	scalar_pin(odd);
	swap = positive & odd;
	addend = ((*f ^ positive) - positive) & odd;
	*f ^= (*f ^ *g) & swap;
	*g = (*g + addend) >> 1;
	*eta = (*eta ^ swap) - 1;
}
#endif

static __always_inline void word_steps(s64 *eta, u64 f_bits, u64 g_bits,
				       struct row rows[2])
{
	s64 f = signed_low(f_bits, WORD_STEPS) +
		(1LL << (ROW_F_AT + WORD_STEPS));
	s64 g = signed_low(g_bits, WORD_STEPS) +
		(1LL << (ROW_G_AT + WORD_STEPS));

	unrolled_for(i, WORD_STEPS)
		division_step(eta, &f, &g);
	rows[0] = row_of(f);
	rows[1] = row_of(g);
}

static __always_inline s64 apply(struct row row, u64 f, u64 g)
{
	return row.f * f + row.g * g;
}

/* Takes LIMB_BITS steps, from the low limbs of f and g. */
static __always_inline void limb_steps(s64 *eta, s64 f, s64 g,
				       struct row rows[2])
{
	rows[0] = (struct row){ 1, 0 };
	rows[1] = (struct row){ 0, 1 };

	for (int i = 0; i < LIMB_BITS / WORD_STEPS; i++) {
		struct row top = rows[0], bottom = rows[1], next[2];
		s64 old_f = f;

		word_steps(eta, f, g, next);
		f = apply(next[0], old_f, g) >> WORD_STEPS;
		g = apply(next[1], old_f, g) >> WORD_STEPS;
		unrolled_for(j, 2) {
			rows[j].f = apply(next[j], top.f, bottom.f);
			rows[j].g = apply(next[j], top.g, bottom.g);
		}
	}
}

#ifndef pin_wide_sum
#define pin_wide_sum(sum) ((void)0)
#endif

/* r = (by.f * x + by.g * y + q * m) / 2^LIMB_BITS, which must be exact. @r may be @y. */
static __always_inline void transform(struct integer *r, struct row by,
				      const struct integer *x,
				      const struct integer *y, s64 q,
				      const struct integer *m)
{
	__int128_t sum = 0;

	unrolled_for(i, INTEGER_LIMBS) {
		sum += (__int128_t)by.f * x->limb[i];
		sum += (__int128_t)by.g * y->limb[i];
		sum += (__int128_t)q * m->limb[i];
		if (i)
			r->limb[i - 1] = sum & LIMB_MASK;
		sum >>= LIMB_BITS;
		pin_wide_sum(sum);
	}
	r->limb[INTEGER_LIMBS - 1] = sum;
	keep_in_memory(*r);
}

/* x = a * x + b * m, for @a and @b from -4 to 4. */
static __always_inline void combine(struct integer *x, s64 a, s64 b,
				    const struct integer *m)
{
	s64 carry = 0;

	unrolled_for(i, INTEGER_LIMBS) {
		carry += a * x->limb[i] + b * m->limb[i];
		x->limb[i] = i < INTEGER_LIMBS - 1 ? carry & LIMB_MASK : carry;
		carry >>= LIMB_BITS;
	}
}

/* -1 or 0 */
static __always_inline s64 sign_mask(const struct integer *x)
{
	s64 mask = x->limb[INTEGER_LIMBS - 1] >> 63;

	scalar_pin(mask);
	return mask;
}

static __always_inline void unpack(struct integer *r, const number *x)
{
	unrolled_for(i, INTEGER_LIMBS)
		r->limb[i] = number_bits(x, LIMB_BITS * i, LIMB_BITS);
	keep_in_memory(*r);
}

void CORE(guess_inverse)(number *r, const number *a,
			 const struct weft_modulus *modulus)
{
	/* f = d * a and g = e * a mod m. A round adds at most m / 2 to d or e. */
	struct integer firsts[3], g, e, m;
	struct integer *f = &firsts[0], *d = &firsts[1], *spare = &firsts[2];
	s64 eta = -1;

	unpack(&m, &modulus->m);
	unpack(f, &modulus->m);
	unpack(&g, a);
	unpack(d, &(number){});
	unpack(&e, &NUMBER_ONE);

	for (int round = 0; round < ROUNDS; round++) {
		struct row rows[2];

		limb_steps(&eta, f->limb[0], g.limb[0], rows);
		unrolled_for(i, 2)
			transform(i ? &g : spare, rows[i], f, &g, 0, &m);
		swap(f, spare);
		unrolled_for(i, 2) {
			u64 low = apply(rows[i], d->limb[0], e.limb[0]);
			s64 q = signed_low(low * modulus->minus_inverse,
					   LIMB_BITS);

			transform(i ? &e : spare, rows[i], d, &e, q, &m);
		}
		swap(d, spare);
	}

	/* From |d| < 8 * m to 0 <= d / f < m. */
	combine(d, sign_mask(f) | 1, 0, &m);
	for (int times = 4; times; times /= 2)
		combine(d, 1, -times * (sign_mask(d) | 1), &m);
	combine(d, 1, -sign_mask(d), &m);

	unrolled_for(i, LIMBS)
		r->limb[i] = (u64)d->limb[i] >> (64 - LIMB_BITS) * i |
			     (u64)d->limb[i + 1]
				     << (LIMB_BITS - (64 - LIMB_BITS) * i);
}
