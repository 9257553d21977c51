// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The arithmetic that the curves share, modulo each prime and each order. */
#include <gmp.h>
#include <stdlib.h>

#include "curves.h"
#include "edges.h"
#include "modular/modular.h"
#include "modular/naf.h"
#include "nist/group.h"

#if NUMBER_BITS == 256
#include "curve25519/edwards.h"
#endif

static const struct modulus {
	const struct weft_modulus *weft;
	const number *value;
	/* From a beam search for a number that takes many division steps. */
	const char *slow;
} moduli[] = {
#if NUMBER_BITS == 256
	{ &weft_curve25519_prime, &prime_25519,
	  "780955928d31ddd72190245df4132e1edd1cf1b540f4ddd27e9227fcb7ff273e" },
	{ &weft_edwards_order, &order_25519,
	  "0fbcd0cd7473030791940bf142ec0fe1c6bf4ecb4c2af8d092040c9eec0edf3e" },
	{ &CURVE(prime), &nist_prime,
	  "ff6866f9a571b5985b3d40b7d2f9512a37d9259a7cae926964fa37ffd3ca0f8a" },
	{ &CURVE(order), &nist_order,
	  "f465507764fbe03dcaa29cf4d3fc5ea00291601a5a8dbf423e35d56dee742356" },
#else
	{ &CURVE(prime), &nist_prime },
	{ &CURVE(order), &nist_order },
#endif
};

#define for_each_modulus(modulus)                    \
	for (const struct modulus *modulus = moduli; \
	     modulus < moduli + ARRAY_SIZE(moduli); modulus++)

static void test_constants(const struct subject *subject)
{
	for_each_modulus(modulus) {
		const struct weft_modulus *weft = modulus->weft;
		number m = *modulus->value, radix = mod_radix(m);

		assert_num_equal(weft->m, m);
		assert_num_equal(weft->r, radix);
		assert_num_equal(weft->r_squared, mod_mul(radix, radix, m));
		assert_int_equal(weft->minus_inverse * m.limb[0], ~0ULL);
	}
}

/* The result takes the place of either operand, or of neither. */
static void check_products(enum weft_tier tier, const struct modulus *modulus)
{
	const struct weft_modulus *weft = modulus->weft;
	number m = *modulus->value, a = edge_number(m), b = edge_below(m);
	number v[3] = { a, b }, *r = &v[random_below(3)];

	call_curve_core(tier, montgomery_mul, r, &v[0], &v[1], weft);
	assert_true(num_less(*r, m));
	assert_num_equal(mod_mul(*r, weft->r, m), mod_mul(a, b, m));

	v[0] = a;
	v[1] = b = edge_number(m);
	weft_mod_mul(tier, r, &v[0], &v[1], weft);
	assert_num_equal(*r, mod_mul(a, b, m));
}

static void check_sum(enum weft_tier tier, const struct modulus *modulus)
{
	number m = *modulus->value, a = edge_below(m), b = edge_below(m);
	number v[3], *r = &v[random_below(3)];

	/* Then it is the sum that lies at an edge. */
	if (random_below(2))
		b = mod_sub(b, a, m);
	v[0] = a;
	v[1] = b;
	weft_mod_add(tier, r, &v[0], &v[1], modulus->weft);
	assert_num_equal(*r, mod_add(a, b, m));
}

static void check_reductions(enum weft_tier tier, const struct modulus *modulus)
{
	number m = *modulus->value, low = edge_number(m), r = low;

	weft_mod_reduce(tier, &r, &r, modulus->weft);
	assert_num_equal(r, mod_reduce(low, m));

#if NUMBER_BITS == 256
	number high = edge_number(m);
	u8 bytes[2 * NUMBER_BYTES];

	num_to_le(bytes, low);
	num_to_le(bytes + NUMBER_BYTES, high);
	weft_mod_reduce_wide(tier, &r, bytes, modulus->weft);
	assert_num_equal(r, mod_add(low, mod_mul(high, mod_radix(m), m), m));
#endif
}

static void test_arithmetic(const struct subject *subject)
{
	for_each_modulus(modulus) {
		for (size_t i = rounds(3000); i; i--) {
			check_products(subject->tier, modulus);
			check_sum(subject->tier, modulus);
			check_reductions(subject->tier, modulus);
		}
	}
}

static void check_inverse(enum weft_tier tier, const struct modulus *modulus,
			  number a)
{
	number m = *modulus->value, r = a, guess;

	assert_true(weft_mod_invert(tier, &r, &r, modulus->weft));
	assert_true(num_less(r, m));
	assert_num_equal(mod_mul(r, a, m), num(1));
	CORE_IN_TIER(guess_inverse, generic)(&guess, &a, modulus->weft);
	assert_num_equal(guess, r);
}

/* Then the results lie at the edges too. */
static void check_both_ways(enum weft_tier tier, const struct modulus *modulus,
			    number a)
{
	number m = *modulus->value;

	if (num_is_zero(a) || !num_less(a, m) || !sampled())
		return;
	check_inverse(tier, modulus, a);
	check_inverse(tier, modulus, num_sub(m, a));
	assert_true(weft_mod_invert(tier, &a, &a, modulus->weft));
	check_inverse(tier, modulus, a);
	check_inverse(tier, modulus, num_sub(m, a));
}

static void test_inverses(const struct subject *subject)
{
	enum weft_tier tier = subject->tier;

	for_each_modulus(modulus) {
		number m = *modulus->value, zero = {};

		assert_false(
			weft_mod_invert(tier, &zero, &zero, modulus->weft));
		for (size_t i = 0; i < NUMBER_BITS; i++) {
			number power = num_power_of_two(i);

			check_both_ways(tier, modulus, num(i));
			for (int near = -1; near <= 1; near++)
				check_both_ways(tier, modulus,
						num_offset(power, near));
		}
		for (size_t i = rounds(2000); i; i--) {
			check_inverse(tier, modulus, nonzero_edge_below(m));
			check_inverse(tier, modulus, uniform_below(m));
		}
	}
}

#if NUMBER_BITS == 256
/* As the top of inverse.h defines them, until g is zero. */
static size_t division_steps(number m, number a)
{
	int twice_delta = 1;
	size_t steps;
	mpz_t f, g;

	mpz_inits(f, g, NULL);
	mpz_import(f, NUMBER_BYTES, 1, 1, 0, 0, BE_BYTES(m));
	mpz_import(g, NUMBER_BYTES, 1, 1, 0, 0, BE_BYTES(a));
	for (steps = 0; mpz_sgn(g); steps++) {
		if (twice_delta > 0 && mpz_odd_p(g)) {
			mpz_swap(f, g);
			mpz_neg(g, g);
			twice_delta = -twice_delta;
		}
		if (mpz_odd_p(g))
			mpz_add(g, g, f);
		mpz_tdiv_q_2exp(g, g, 1);
		twice_delta += 2;
	}
	mpz_clears(f, g, NULL);
	return steps;
}

/* A random number takes about 515 steps, and so never needs the last 60. */
static void test_slow_inverses(const struct subject *subject)
{
	for_each_modulus(modulus) {
		number m = *modulus->value, a = num_from_hex(modulus->slow);

		assert_in_range(division_steps(m, a), 541, 590);
		check_inverse(subject->tier, modulus, a);

		/* The low bits decide the early steps, which stay as slow. */
		for (size_t i = rounds(200); i; i--) {
			a.limb[3] ^= random_u64() << 48;
			if (num_less(a, m))
				check_inverse(subject->tier, modulus, a);
		}
	}
}
#endif

static void check_naf(number k, size_t width)
{
	s8 digits[NAF_DIGITS];
	int carry = 0, free_from = 0;
	number sum = {};

	weft_naf(digits, &k, width);
	for (int i = 0; i < NAF_DIGITS; i++) {
		if (digits[i]) {
			assert_true(digits[i] & 1);
			assert_true(abs(digits[i]) < 1 << (width - 1));
			assert_true(i >= free_from);
			free_from = i + width;
		}
		carry += digits[i];
		if (i < NUMBER_BITS) {
			sum.limb[i / 64] |= (u64)(carry & 1) << i % 64;
			carry >>= 1;
		}
	}
	assert_int_equal(carry, 0);
	assert_num_equal(sum, k);
}

static void test_naf(const struct subject *subject)
{
	for (size_t width = 2; width <= 7; width++) {
		check_naf(num(0), width);
		for (size_t i = 0; i < NUMBER_BITS; i++) {
			check_naf(num_power_of_two(i), width);
			check_naf(num_sub(num(0), num_power_of_two(i)), width);
		}
		for (size_t i = rounds(1000); i; i--)
			check_naf(edge_number(nist_order), width);
	}
}

static const struct own_test tests[] = {
	OWN_TEST(constants),	 OWN_TEST(arithmetic),
	OWN_TEST(inverses),
#if NUMBER_BITS == 256
	OWN_TEST(slow_inverses),
#endif
	OWN_TEST(naf),		 {},
};

ADAPTER(modular) = {
	.name = "modular-" CURVE_NAME,
	.family = CURVE_FAMILY,
	.own_tests = tests,
};
