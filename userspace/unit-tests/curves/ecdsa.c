// SPDX-License-Identifier: GPL-2.0 OR MIT
/* ECDSA. */
#include <stdlib.h>

#include "modular/windows.h"
#include "oracles/hash.h"
#include "nist/nonce.h"
#include "nist_family.h"
#include "template/invocation.h"

#define P nist_prime
#define N nist_order
#define SIGNATURE_SIZE (2 * NUMBER_BYTES)

static u8 private_key[SCALAR_SIZE], digest[MAX_MESSAGE_SIZE];
static struct signature signature;
static struct point public_key;

static int perform_sign(const struct arguments *a)
{
	return CURVE(make_signature)(a->tier, &a->hasher, a->in[0], a->out,
				     a->in[1]);
}

static int perform_verify(const struct arguments *a)
{
	return CURVE(check_signature)(a->tier, a->in[0], a->in[1], a->in[2],
				      a->len);
}

/* Of the digest, with the nonce that follows @rejected others. */
static void complete_signing(struct call *call, number d, size_t rejected)
{
	number e = oracle_ecdsa_digest(digest, call->len);

	signature = oracle_ecdsa_sign(
		d, e, oracle_ecdsa_nonce(call->hash, d, e, rejected));
	call->in[0] = num_to_be(private_key, d);
	call->in[1] = digest;
	call->out = signature.bytes;
}

static void invent_sign(struct call *call)
{
	random_fill(digest, call->len);
	complete_signing(call, uniform_below(N), 0);
}

static void invent_verify(struct call *call)
{
	number d = uniform_below(N);

	random_fill(digest, call->len);
	public_key = oracle_nist_mul_base(d);
	signature = oracle_ecdsa_sign(d, oracle_ecdsa_digest(digest, call->len),
				      uniform_below(N));
	assert_true(
		oracle_ecdsa_verify(public_key, signature, digest, call->len));
	call->in[0] = public_key.bytes;
	call->in[1] = signature.bytes;
	call->in[2] = digest;
}

static void spoil_verify(struct call *call)
{
	size_t used = min_t(size_t, call->len, SCALAR_SIZE);

	if (used && random_below(2))
		flip_bit(digest, random_below(8 * used));
	else
		flip_bit(signature.bytes, random_below(8 * SIGNATURE_SIZE));
	call->err = -EBADMSG;
}

const struct operation ecdsa_sign = {
	.name = CURVE_NAME "_make_signature",
	.out_size = SIGNATURE_SIZE,
	.in_sizes = { SCALAR_SIZE, ANY_SIZE },
	.aliases = 1 << 0 | 1 << 1,
	.secret = true,
	.any_hash = true,
	.inversions = 2,
	.perform = perform_sign,
	.invent = invent_sign,
	.spoil = spoil_private_key,
};

const struct operation ecdsa_verify = {
	.name = CURVE_NAME "_check_signature",
	.in_sizes = { POINT_SIZE, SIGNATURE_SIZE, ANY_SIZE },
	.inversions = 2,
	.perform = perform_verify,
	.invent = invent_verify,
	.spoil = spoil_verify,
};

/* OpenSSL must give the same verdict. */
static void expect_verdict(const struct subject *subject, size_t len,
			   bool valid)
{
	assert_int_equal(
		oracle_ecdsa_verify(public_key, signature, digest, len), valid);
	EXPECT(subject, ecdsa_verify,
	       { public_key.bytes, signature.bytes, digest }, len,
	       .err = valid ? 0 : -EBADMSG);
}

/* Returns the length of the digest. */
static size_t hash_message(enum weft_hash_algorithm hash, const void *message,
			   size_t len)
{
	size_t size = hash == WEFT_SHA1 ? 20 :
					  weft_hash_info(hash)->digest_size;

	oracle_hash(hash, digest, size, message, len, NULL, 0);
	return size;
}

static void test_examples(const struct subject *subject)
{
	from_hex(private_key, SCALAR_SIZE, rfc6979_private_key);
	from_hex(public_key.bytes, POINT_SIZE, rfc6979_public_key);
	EXPECT(subject, derive_point, { private_key }, .out = public_key.bytes);

	for (const struct ecdsa_example *e = rfc6979_signatures; e->text; e++) {
		size_t len = hash_message(e->hash, e->text, strlen(e->text));

		from_hex(signature.bytes, SIGNATURE_SIZE, e->signature);
		expect_verdict(subject, len, true);
		/* A build may lack SHA-1. */
		if (weft_hash_info(e->hash))
			EXPECT(subject, ecdsa_sign, { private_key, digest },
			       len, e->hash, .out = signature.bytes);
	}
}

/* Of the section being read. */
static enum weft_hash_algorithm file_hash;

static size_t read_signature(const json_t *record)
{
	public_key = record_point(record, "Qx", "Qy");
	signature = signature_of(record_number(record, "R"),
				 record_number(record, "S"));
	return hash_message(file_hash, HEX(128, json_text(record, "Msg")), 128);
}

/* NIST's nonce is random, so it is put in the place of RFC 6979's. */
static void check_signing_record(const struct subject *subject,
				 const json_t *record)
{
	const u8 *d = BE_BYTES(record_number(record, "d"));
	const number k = record_number(record, "k");
	size_t len = read_signature(record);

	EXPECT(subject, derive_point, { d }, .out = public_key.bytes);
	EXPECT(subject, ecdsa_sign, { d, digest }, len, file_hash,
	       { .replaced_nonces = 1, .nonce = &k }, .out = signature.bytes);
	expect_verdict(subject, len, true);
}

static void check_verifying_record(const struct subject *subject,
				   const json_t *record)
{
	expect_verdict(subject, read_signature(record), record_passes(record));
}

static void check_files(const struct subject *subject)
{
	static const struct {
		enum weft_hash_algorithm hash;
		const char *heading;
		size_t signings;
	} sections[] = {
		{ WEFT_SHA1, "[" NIST_NAME ",SHA-1]", 0 },
		{ WEFT_SHA224, "[" NIST_NAME ",SHA-224]", 15 },
		{ WEFT_SHA256, "[" NIST_NAME ",SHA-256]", 15 },
		{ WEFT_SHA384, "[" NIST_NAME ",SHA-384]", 15 },
		{ WEFT_SHA512, "[" NIST_NAME ",SHA-512]", 15 },
	};

	for (size_t i = 0; i < ARRAY_SIZE(sections); i++) {
		const char *heading = sections[i].heading;

		file_hash = sections[i].hash;
		assert_int_equal(check_nist_file(subject, "nist/SigGen.txt",
						 heading, check_signing_record),
				 sections[i].signings);
		assert_int_equal(check_nist_file(subject, "nist/SigVer.rsp",
						 heading,
						 check_verifying_record),
				 15);
	}
}

static void test_later_nonces(const struct subject *subject)
{
	for (enum weft_hash_algorithm hash = 0; (hash = next_hash(hash));) {
		const struct weft_hash_info *info = weft_hash_info(hash);
		struct weft_hasher hasher = { hash, random_tier(info->family),
					      info->digest_size };
		number d = nonzero_edge_below(N), e = edge_below(N), k;
		struct weft_nonces nonces;

		CURVE(nonces_start)(&nonces, &hasher, &d, &e);
		for (size_t rejected = 0; rejected < 3; rejected++) {
			CURVE(nonces_draw)(&nonces, &k);
			assert_num_equal(k, oracle_ecdsa_nonce(hash, d, e,
							       rejected));
		}
	}
}

static struct call signing_with(const struct subject *subject,
				const number *nonce, size_t times)
{
	return (struct call){
		&ecdsa_sign,
		subject->tier,
		.len = SCALAR_SIZE,
		.hash = FULL_HASH,
		.faults = { .replaced_nonces = times, .nonce = nonce },
	};
}

static void check_retry(const struct subject *subject, number d, number e,
			number bad_nonce)
{
	for (size_t times = 1; times <= 2; times++) {
		struct call call = signing_with(subject, &bad_nonce, times);

		num_to_be(digest, e);
		complete_signing(&call, d, times);
		check_call(&call);
	}
}

static void test_retries(const struct subject *subject)
{
	number d = uniform_below(N), e = uniform_number(), k = uniform_below(N);
	number r = x_of(oracle_nist_mul_base(k));

	check_retry(subject, d, e, num(0));
	check_retry(subject, d, e, N);
	check_retry(subject, d, e, num_offset(N, 1));
	check_retry(subject, d, e, num_offset(num(0), -1));
	/* This digest makes s zero. */
	check_retry(subject, d, mod_sub(num(0), mod_mul(r, d, N), N), k);
}

static void check_signing(const struct subject *subject, number d, number e)
{
	struct call call = signing_with(subject, NULL, 0);

	num_to_be(digest, e);
	complete_signing(&call, d, 0);
	check_call(&call);
	public_key = oracle_nist_mul_base(d);
	expect_verdict(subject, SCALAR_SIZE, true);
}

static void test_digests(const struct subject *subject)
{
	for (int near = -1; near <= 1; near++) {
		check_signing(subject, uniform_below(N),
			      num_offset(num(0), near));
		check_signing(subject, uniform_below(N), num_offset(N, near));
	}
	for (size_t i = rounds(100); i; i--) {
		number d = nonzero_edge_below(N);

		check_signing(subject, d, edge_number(N));
	}

	for (size_t len = 0; len <= 2 * SCALAR_SIZE + 1; len++) {
		struct call call;

		if (len && abs((int)len - SCALAR_SIZE) > 1 && !sampled())
			continue;
		call = invent_call(&ecdsa_verify, subject->tier, 0, len);
		check_call(&call);
		if (!len)
			continue;
		/* Only the bytes of a number count. */
		digest[len - 1] ^= 1;
		expect_verdict(subject, len, len > SCALAR_SIZE);
	}
}

/* Picks the key with which this signature leads the verifier to @sum. */
static void check_forged(const struct subject *subject, struct point sum,
			 number r, number s, bool valid)
{
	number e = edge_number(N);

	public_key = oracle_nist_combine(mod_div(mod_sub(num(0), e, N), r, N),
					 mod_div(s, r, N), sum);
	signature = signature_of(r, s);
	num_to_be(digest, e);
	expect_verdict(subject, SCALAR_SIZE, valid);
}

/* An x from n to p - 1 stands for r = x - n, and nothing else may wrap. */
static void test_large_x(const struct subject *subject)
{
	const struct point large[] = { point_near(num_offset(N, 1), 1),
				       point_near(num_offset(P, -1), -1) };
	struct point below = point_near(num_offset(N, -1), -1);
	number s = uniform_below(N);

	check_forged(subject, below, x_of(below), s, true);
	for (size_t i = 0; i < 2; i++) {
		struct point small = point_near(num(i), 1);
		number x = x_of(large[i]), less_n = num_sub(x_of(small), N);

		check_forged(subject, large[i], num_sub(x, N), s, true);
		check_forged(subject, large[i], x, s, false);
		/* Here r + n is x + 2^NUMBER_BITS, and then x + p. */
		check_forged(subject, small, less_n, s, false);
		check_forged(subject, small, num_add(less_n, P), s, false);
	}
}

static void test_signature_ranges(const struct subject *subject)
{
	const number values[] = {
		num(0), num(1),		  num_offset(N, -1),
		N,	num_offset(N, 1), num_offset(num(0), -1)
	};
	struct point sum = point_near(num(1), 1);
	number r = x_of(sum);

	check_forged(subject, sum, num_add(r, N), num(1), false);
	for (size_t i = 0; i < ARRAY_SIZE(values); i++) {
		number s = values[i];

		if (!num_is_zero(mod_reduce(s, N)))
			check_forged(subject, sum, r, s, num_less(s, N));
	}

	/* With e = 0 and r = 0 the sum is infinity, which has no x to match. */
	num_to_be(digest, num(0));
	for (size_t i = 0; i < ARRAY_SIZE(values); i++) {
		for (size_t j = 0; j < ARRAY_SIZE(values); j++) {
			signature = signature_of(values[i], values[j]);
			expect_verdict(subject, SCALAR_SIZE, false);
		}
	}
}

/*
 * Makes the verifier compute u1 * G + u2 * Q, for Q = q * G. The signature is
 * right unless that is infinity.
 */
static void check_sum(const struct subject *subject, number u1, number u2,
		      number q)
{
	number k = mod_add(u1, mod_mul(u2, q, N), N);
	bool finite = !num_is_zero(k);
	number r = mod_reduce(x_of(oracle_nist_mul_base(finite ? k : q)), N);
	number s = mod_div(r, u2, N);

	public_key = oracle_nist_mul_base(q);
	signature = signature_of(r, s);
	num_to_be(digest, mod_mul(u1, s, N));
	expect_verdict(subject, SCALAR_SIZE, finite);
}

/* A number of about 120 bits, whose signed digits end in @last. */
static number ending_in(int last)
{
	number x = uniform_number();

	x = (number){ { x.limb[0] << 8, x.limb[1] >> 8 | 1 } };
	return num_offset(x, last);
}

/*
 * The verifier adds a digit's multiple of G, or of Q, to a sum that is already
 * @sign times that multiple. With @more, other digits follow.
 */
static void check_meeting(const struct subject *subject, bool of_q, int digit,
			  int sign, bool more)
{
	number u1 = ending_in(of_q ? 0 : digit),
	       u2 = ending_in(of_q ? digit : 0);
	number after = mod_signed(digit + sign * digit, N), q;

	/* The sum u1 + u2 * q is then @after times G, or times Q. */
	if (of_q)
		q = mod_div(u1, mod_sub(after, u2, N), N);
	else
		q = mod_div(mod_sub(after, u1, N), u2, N);
	if (more) {
		u1 = (number){ { random_u64(), 0, u1.limb[0], u1.limb[1] } };
		u2 = (number){ { random_u64(), 0, u2.limb[0], u2.limb[1] } };
	}
	check_sum(subject, u1, u2, q);
}

static void test_special_additions(const struct subject *subject)
{
	for (int digit = -WINDOW_MASK; digit <= WINDOW_MASK; digit += 2) {
		if (abs(digit) > 1 && !sampled())
			continue;
		for (size_t i = 0; i < 8; i++)
			check_meeting(subject, i & 1, digit, i & 2 ? 1 : -1,
				      i & 4);
	}

	/* With Q = G the first digits double. With Q = -G they all cancel. */
	for (int near = -2; near <= 2; near++) {
		number u = uniform_below(N);

		check_sum(subject, num_offset(u, near), u, num(1));
		check_sum(subject, num_offset(u, near), u, mod_signed(-1, N));
	}
	for (size_t i = rounds(100); i; i--) {
		number u1 = edge_below(N), u2 = nonzero_edge_below(N);

		check_sum(subject, u1, u2, nonzero_edge_below(N));
	}
}

static const struct own_test tests[] = {
	OWN_TEST(examples),
	OWN_TEST(vector_files),
	OWN_TEST(later_nonces),
	OWN_TEST(retries),
	OWN_TEST(digests),
	OWN_TEST(large_x),
	OWN_TEST(signature_ranges),
	OWN_TEST(special_additions),
	OPERATION_TESTS,
	{},
};

ADAPTER(ecdsa) = {
	.alg.name = NUMBER_BITS == 256 ? "ecdsa" : "ecdsa-p384",
	.family = CURVE_FAMILY,
	.variant = OPERATIONS(&ecdsa_sign, &ecdsa_verify),
	.check_vector_files = check_files,
	.own_tests = tests,
};
