// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <sodium.h>

#include "call.h"
#include "curve25519/ed25519.h"
#include "edges.h"
#include "examples.h"
#include "oracles/curve25519.h"

#define KEY_SIZE WEFT_ED25519_KEY_SIZE
#define SIGNATURE_SIZE WEFT_ED25519_SIGNATURE_SIZE
#define P prime_25519
#define L order_25519
#define SIGN_BIT num_power_of_two(255)

static u8 seed[KEY_SIZE], message[MAX_MESSAGE_SIZE], signature[SIGNATURE_SIZE];
static struct weft_ed25519_key key;

static struct weft_ed25519_tiers tiers_of(const struct arguments *a)
{
	return (struct weft_ed25519_tiers){ a->tier, a->hasher.tier };
}

static int perform_expand(const struct arguments *a)
{
	return weft_ed25519_expand(tiers_of(a), (void *)a->out, a->in[0]);
}

static int perform_sign(const struct arguments *a)
{
	return weft_ed25519_make_signature(tiers_of(a), (const void *)a->in[0],
					   a->out, a->in[1], a->len);
}

static int perform_verify(const struct arguments *a)
{
	return weft_ed25519_check_signature(tiers_of(a), a->in[0], a->in[1],
					    a->in[2], a->len);
}

/* From the seed and the message, makes the key and the signature. */
static void run_libsodium(size_t len)
{
	u8 secret[crypto_sign_SECRETKEYBYTES], h[crypto_hash_sha512_BYTES];

	assert_false(crypto_sign_seed_keypair(key.public_key, secret, seed));
	assert_false(
		crypto_sign_detached(signature, NULL, message, len, secret));

	crypto_hash_sha512(h, seed, sizeof(seed));
	memcpy(key.prefix, h + KEY_SIZE, KEY_SIZE);
	assert_false(crypto_sign_ed25519_sk_to_curve25519(h, secret));
	num_to_le(key.scalar, mod_reduce(num_from_le(h), L));
}

static void invent_signature(size_t len)
{
	random_fill(seed, sizeof(seed));
	random_fill(message, len);
	run_libsodium(len);
}

static void invent_expand(struct call *call)
{
	invent_signature(0);
	call->in[0] = seed;
	call->out = (u8 *)&key;
}

static void invent_sign(struct call *call)
{
	invent_signature(call->len);
	call->in[0] = (u8 *)&key;
	call->in[1] = message;
	call->out = signature;
}

static void invent_verify(struct call *call)
{
	invent_signature(call->len);
	assert_true(oracle_ed25519_verify(key.public_key, signature, message,
					  call->len));
	call->in[0] = key.public_key;
	call->in[1] = signature;
	call->in[2] = message;
}

static void spoil_verify(struct call *call)
{
	if (call->len && random_below(2))
		flip_bit(message, random_below(8 * call->len));
	else
		flip_bit(signature, random_below(8 * SIGNATURE_SIZE));
	call->err = -EBADMSG;
}

static const struct operation expand = {
	.name = "ed25519_expand",
	.out_size = sizeof(key),
	.in_sizes = { KEY_SIZE },
	.aliases = 1 << 0,
	.secret = true,
	.hash = WEFT_SHA512,
	.inversions = 1,
	.perform = perform_expand,
	.invent = invent_expand,
};

static const struct operation sign = {
	.name = "ed25519_make_signature",
	.out_size = SIGNATURE_SIZE,
	.in_sizes = { sizeof(key), ANY_SIZE },
	.aliases = 1 << 1,
	.secret = true,
	.hash = WEFT_SHA512,
	.inversions = 1,
	.perform = perform_sign,
	.invent = invent_sign,
};

static const struct operation verify = {
	.name = "ed25519_check_signature",
	.in_sizes = { KEY_SIZE, SIGNATURE_SIZE, ANY_SIZE },
	.hash = WEFT_SHA512,
	.inversions = 1,
	.perform = perform_verify,
	.invent = invent_verify,
	.spoil = spoil_verify,
};

static void check_all_three(const struct subject *subject, size_t len)
{
	EXPECT(subject, expand, { seed }, .out = (u8 *)&key);
	EXPECT(subject, sign, { (u8 *)&key, message }, len, .out = signature);
	EXPECT(subject, verify, { key.public_key, signature, message }, len);
}

static void test_examples(const struct subject *subject)
{
	for (const struct ed25519_example *e = rfc8032_signatures; e->seed;
	     e++) {
		size_t len = hex_len(e->message);

		from_hex(seed, sizeof(seed), e->seed);
		from_hex(message, len, e->message);
		run_libsodium(len);
		from_hex(key.public_key, KEY_SIZE, e->public_key);
		from_hex(signature, sizeof(signature), e->signature);
		check_all_three(subject, len);
	}
}

/* The two hashes of a message start 32 and 64 bytes into a block. */
static void test_lengths(const struct subject *subject)
{
	for (size_t len = 0; len <= 256; len++) {
		if (!sampled())
			continue;
		invent_signature(len);
		check_all_three(subject, len);
	}
}

/* The point scalar * B + torsion * T, in an encoding that may be wrong. */
struct known_point {
	u256 scalar;
	size_t torsion;
	u256 encoding;
};

static struct known_point known_point(u256 scalar, size_t torsion)
{
	return (struct known_point){ scalar, torsion,
				     oracle_edwards_point(scalar, torsion) };
}

#define CRAFTED_LEN 16

/*
 * Signs a new message, so that the equation with the cofactor holds. Returns
 * whether the one without it does too: S * B = R + k * A, with k reduced by L.
 */
static bool craft(struct known_point a, struct known_point r)
{
	u8 input[2 * KEY_SIZE + CRAFTED_LEN], h[crypto_hash_sha512_BYTES];
	u8 reduced[U256_BYTES];
	u256 k;

	random_fill(message, CRAFTED_LEN);
	num_to_le(input, r.encoding);
	num_to_le(input + KEY_SIZE, a.encoding);
	memcpy(input + 2 * KEY_SIZE, message, CRAFTED_LEN);
	crypto_hash_sha512(h, input, sizeof(input));
	crypto_core_ed25519_scalar_reduce(reduced, h);
	k = num_from_le(reduced);

	num_to_le(key.public_key, a.encoding);
	num_to_le(signature, r.encoding);
	num_to_le(signature + KEY_SIZE,
		  mod_add(r.scalar, mod_mul(k, a.scalar, L), L));
	return !((r.torsion + k.limb[0] * a.torsion) % COFACTOR);
}

/* Tries messages until craft() returns @holds, if one in eight can. */
static bool craft_until(struct known_point a, struct known_point r, bool holds)
{
	for (size_t i = 0; i < 200; i++)
		if (craft(a, r) == holds)
			return true;
	return false;
}

static void expect_verdict(const struct subject *subject, int err)
{
	EXPECT(subject, verify, { key.public_key, signature, message },
	       CRAFTED_LEN, .err = err);
	/* OpenSSL takes other encodings of a key. */
	if (err != -EKEYREJECTED)
		assert_int_equal(oracle_ed25519_verify(key.public_key,
						       signature, message,
						       CRAFTED_LEN),
				 !err);
}

/* A and R may have any order, and the equation is the one without cofactor. */
static void test_small_and_mixed_orders(const struct subject *subject)
{
	const u256 scalars[] = { num(0), uniform_below(L) };
	struct known_point points[2 * COFACTOR];

	for (size_t i = 0; i < ARRAY_SIZE(points); i++)
		points[i] = known_point(scalars[i / COFACTOR], i % COFACTOR);

	for (size_t a = 0; a < ARRAY_SIZE(points); a++) {
		for (size_t r = 0; r < ARRAY_SIZE(points); r++) {
			if (r && !sampled())
				continue;
			if (craft_until(points[a], points[r], true))
				expect_verdict(subject, 0);
			if (craft_until(points[a], points[r], false))
				expect_verdict(subject, -EBADMSG);
		}
	}
}

/* Each signature would be right if @alias were taken for its point. */
static void check_alias(const struct subject *subject, size_t torsion,
			u256 encoding)
{
	struct known_point alias = { num(0), torsion, encoding };

	assert_true(craft_until(alias, known_point(uniform_below(L), 0), true));
	expect_verdict(subject, -EKEYREJECTED);
	assert_true(craft_until(known_point(uniform_below(L), 1), alias, true));
	expect_verdict(subject, -EBADMSG);
}

/* Only the points of order 1, 2 and 4 have an alias and a known logarithm. */
static void test_non_canonical_points(const struct subject *subject)
{
	for (size_t torsion = 0; torsion < COFACTOR; torsion += 2) {
		u256 encoding = oracle_edwards_point(num(0), torsion);
		bool x_is_zero = torsion % 4 == 0, y_is_small = torsion != 4;

		if (x_is_zero)
			check_alias(subject, torsion,
				    num_add(encoding, SIGN_BIT));
		if (y_is_small)
			check_alias(subject, torsion, num_add(encoding, P));
	}
	check_alias(subject, 0, num_add(num_offset(P, 1), SIGN_BIT));
}

/* The signature is wrong anyway, so the error tells whether the key decoded. */
static void check_key(const struct subject *subject, u256 y)
{
	bool decodes;
	u256 x;

	y.limb[3] &= ~0ULL >> 1;
	decodes = num_less(y, P) && oracle_edwards_x(&x, y);
	num_to_le(key.public_key, y);
	expect_verdict(subject, decodes ? -EBADMSG : -EKEYREJECTED);
	num_to_le(key.public_key, num_add(y, SIGN_BIT));
	expect_verdict(subject,
		       decodes && !num_is_zero(x) ? -EBADMSG : -EKEYREJECTED);
}

static void test_public_keys(const struct subject *subject)
{
	invent_signature(CRAFTED_LEN);
	for (int near = -3; near < 19; near++)
		check_key(subject, num_offset(P, near));
	for (u64 y = 0; y < 4; y++)
		check_key(subject, num(y));
	for (size_t i = rounds(100); i; i--)
		check_key(subject, edge_number(P));
}

/* Adds L to a right S for as long as it fits. */
static void check_aliases_of_s(const struct subject *subject)
{
	u256 s = num_from_le(signature + KEY_SIZE);

	expect_verdict(subject, 0);
	for (; num_less(s, num_add(s, L)); s = num_add(s, L)) {
		num_to_le(signature + KEY_SIZE, num_add(s, L));
		expect_verdict(subject, -EBADMSG);
	}
}

static void test_non_canonical_s(const struct subject *subject)
{
	/* With the identity as the key S is R's scalar, so it can be L - 1. */
	for (int s = -1; s <= 1; s++) {
		assert_true(craft(known_point(num(0), 0),
				  known_point(mod_signed(s, L), 0)));
		check_aliases_of_s(subject);
	}
	invent_signature(CRAFTED_LEN);
	check_aliases_of_s(subject);
}

static const struct own_test tests[] = {
	OWN_TEST(examples),
	OWN_TEST(lengths),
	OWN_TEST(small_and_mixed_orders),
	OWN_TEST(non_canonical_points),
	OWN_TEST(public_keys),
	OWN_TEST(non_canonical_s),
	OPERATION_TESTS,
	{},
};

ADAPTER(ed25519) = {
	.alg.name = "ed25519",
	.family = WEFT_FAMILY_CURVE25519,
	.variant = OPERATIONS(&expand, &sign, &verify),
	.own_tests = tests,
};
