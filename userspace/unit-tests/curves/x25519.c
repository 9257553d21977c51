// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "call.h"
#include "curve25519/x25519.h"
#include "edges.h"
#include "examples.h"
#include "oracles/curve25519.h"

#define SIZE WEFT_X25519_KEY_SIZE
#define P prime_25519
#define BASE_U 9

static u8 private_key[SIZE], peer_key[SIZE], result[SIZE];

static int perform_mul_base(const struct arguments *a)
{
	return weft_x25519_mul_base(a->tier, a->out, a->in[0]);
}

static int perform_mul(const struct arguments *a)
{
	return weft_x25519_mul(a->tier, a->out, a->in[0], a->in[1]);
}

static void invent_with_peer(struct call *call, u256 u)
{
	random_fill(private_key, SIZE);
	num_to_le(peer_key, u);
	assert_true(oracle_x25519(result, private_key, peer_key));
	call->in[0] = private_key;
	call->in[1] = peer_key;
	call->out = result;
}

static void invent_mul_base(struct call *call)
{
	invent_with_peer(call, num(BASE_U));
}

/* Half of these are on the twist, and half have the top bit. */
static void invent_mul(struct call *call)
{
	invent_with_peer(call, uniform_number());
}

static void spoil_mul(struct call *call)
{
	num_to_le(peer_key, num(1));
	call->err = -EKEYREJECTED;
}

static const struct operation mul_base = {
	.name = "x25519_mul_base",
	.out_size = SIZE,
	.in_sizes = { SIZE },
	.aliases = 1 << 0,
	.secret = true,
	.inversions = 1,
	.perform = perform_mul_base,
	.invent = invent_mul_base,
};

static const struct operation mul = {
	.name = "x25519_mul",
	.out_size = SIZE,
	.in_sizes = { SIZE, SIZE },
	.aliases = 1 << 0 | 1 << 1,
	.secret = true,
	.inversions = 1,
	.perform = perform_mul,
	.invent = invent_mul,
	.spoil = spoil_mul,
};

static void test_examples(const struct subject *subject)
{
	const struct exchange_example *exchange = &rfc7748_exchange;

	for (const struct x25519_example *e = rfc7748_products; e->u; e++)
		EXPECT(subject, mul, { HEX(SIZE, e->scalar), HEX(SIZE, e->u) },
		       .out = HEX(SIZE, e->product));

	for (size_t i = 0; i < 2; i++) {
		const u8 *own = HEX(SIZE, exchange->private_keys[i]);

		EXPECT(subject, mul_base, { own },
		       .out = HEX(SIZE, exchange->public_keys[i]));
		EXPECT(subject, mul,
		       { own, HEX(SIZE, exchange->public_keys[!i]) },
		       .out = HEX(SIZE, exchange->shared));
	}
}

static void test_iterations(const struct subject *subject)
{
	u8 buffers[2][SIZE] = { { BASE_U }, { BASE_U } };
	u8 *k = buffers[0], *u = buffers[1];

	for (size_t i = 1; i <= 1000; i++) {
		assert_int_equal(weft_x25519_mul(subject->tier, u, k, u), 0);
		swap(k, u);
		if (i == 1)
			assert_memory_equal(k, HEX(SIZE, rfc7748_after_1),
					    SIZE);
	}
	assert_memory_equal(k, HEX(SIZE, rfc7748_after_1000), SIZE);
}

/* Returns whether it was accepted. */
static bool check_product(const struct subject *subject, u256 k, u256 u)
{
	bool nonzero = oracle_x25519(result, LE_BYTES(k), LE_BYTES(u));

	EXPECT(subject, mul, { LE_BYTES(k), LE_BYTES(u) },
	       .err = nonzero ? 0 : -EKEYREJECTED, .out = result);
	return nonzero;
}

static u256 with_top_bit(u256 u)
{
	return num_add(u, num_power_of_two(255));
}

/* u = (1 + y) / (1 - y), of any Edwards point but the identity. */
static u256 montgomery_u(u256 y)
{
	y.limb[3] &= ~0ULL >> 1;
	return mod_div(mod_add(num(1), y, P), mod_sub(num(1), y, P), P);
}

static void check_refused(const struct subject *subject, u256 u)
{
	for (; num_less(u, num_power_of_two(255)); u = num_add(u, P)) {
		assert_false(check_product(subject, uniform_number(), u));
		assert_false(check_product(subject, uniform_number(),
					   with_top_bit(u)));
	}
}

static void test_low_order_points(const struct subject *subject)
{
	u256 k = uniform_number(), a = uniform_below(order_25519);
	u8 expected[SIZE];

	/* This one is on the twist. */
	check_refused(subject, num_offset(P, -1));
	for (size_t i = 1; i < COFACTOR; i++)
		check_refused(subject,
			      montgomery_u(oracle_edwards_point(num(0), i)));

	/* Added to another point, they change nothing. */
	for (size_t i = 0; i < COFACTOR; i++) {
		u256 u = montgomery_u(oracle_edwards_point(a, i));

		if (!i)
			assert_true(oracle_x25519(expected, LE_BYTES(k),
						  LE_BYTES(u)));
		EXPECT(subject, mul, { LE_BYTES(k), LE_BYTES(u) },
		       .out = expected);
	}
}

static void test_non_canonical_points(const struct subject *subject)
{
	for (u64 u = 2; u < 19; u++) {
		u256 k = uniform_number(), alias = num_offset(P, u);
		const u256 forms[] = { alias, with_top_bit(alias),
				       with_top_bit(num(u)) };

		assert_true(check_product(subject, k, num(u)));
		for (size_t i = 0; i < ARRAY_SIZE(forms); i++)
			EXPECT(subject, mul,
			       { LE_BYTES(k), LE_BYTES(forms[i]) },
			       .out = result);
	}
}

static void check_scalar(const struct subject *subject, u256 k)
{
	assert_true(check_product(subject, k, num(BASE_U)));
	EXPECT(subject, mul_base, { LE_BYTES(k) }, .out = result);
}

static void test_edges(const struct subject *subject)
{
	u256 multiple = {};

	check_scalar(subject, num(0));
	check_scalar(subject, num_offset(num(0), -1));

	/* Clamped scalars lie between 4 * L and 8 * L, and are reduced by L. */
	for (size_t times = 1; times <= 8; times++) {
		multiple = num_add(multiple, order_25519);
		for (int near = -16; times >= 4 && near <= 16; near += 8)
			check_scalar(subject, num_offset(multiple, near));
	}
	for (size_t i = rounds(200); i; i--) {
		u256 k = edge_number(order_25519);

		check_scalar(subject, k);
		check_product(subject, k, edge_number(P));
	}
}

static const struct own_test tests[] = {
	OWN_TEST(examples),
	OWN_TEST(iterations),
	OWN_TEST(low_order_points),
	OWN_TEST(non_canonical_points),
	OWN_TEST(edges),
	OPERATION_TESTS,
	{},
};

ADAPTER(x25519) = {
	.name = "x25519",
	.alg.name = "curve25519",
	.family = WEFT_FAMILY_CURVE25519,
	.variant = OPERATIONS(&mul_base, &mul),
	.own_tests = tests,
};
