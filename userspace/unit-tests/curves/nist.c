// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The curve's field, keys, points and ECDH. */
#include <stdlib.h>

#include "nist/field.h"
#include "nist_family.h"

#define P nist_prime
#define N nist_order

static u8 private_key[SCALAR_SIZE], y_is_odd;
static struct point peer, result;

static int perform_check_scalar(const struct arguments *a)
{
	return CURVE(check_scalar)(a->in[0]);
}

static int perform_check_point(const struct arguments *a)
{
	return CURVE(check_point)(a->tier, a->in[0]);
}

static int perform_recover_point(const struct arguments *a)
{
	return CURVE(recover_point)(a->tier, a->out, a->in[0], *a->in[1]);
}

static int perform_derive_point(const struct arguments *a)
{
	return CURVE(derive_point)(a->tier, a->out, a->in[0]);
}

static int perform_agree(const struct arguments *a)
{
	return CURVE(agree)(a->tier, a->out, a->in[0], a->in[1]);
}

static void invent_key(struct call *call)
{
	number d = uniform_below(N);

	result = oracle_nist_mul_base(d);
	call->in[0] = num_to_be(private_key, d);
	call->out = result.bytes;
}

static void invent_point(struct call *call)
{
	peer = oracle_nist_mul_base(uniform_below(N));
	y_is_odd = peer.bytes[POINT_SIZE - 1] & 1;
	call->in[0] = peer.bytes;
	call->in[1] = &y_is_odd;
	call->out = peer.bytes;
}

static void invent_agreement(struct call *call)
{
	number d = uniform_below(N);

	peer = oracle_nist_mul_base(uniform_below(N));
	result = oracle_nist_combine(num(0), d, peer);
	call->in[0] = num_to_be(private_key, d);
	call->in[1] = peer.bytes;
	call->out = result.bytes;
}

void spoil_private_key(struct call *call)
{
	random_fill(private_key, SCALAR_SIZE);
	memset(private_key, 0xff, SCALAR_SIZE - 20);
	call->in[0] = private_key;
	call->err = -EINVAL;
}

static void spoil_point(struct call *call)
{
	flip_bit(peer.bytes, random_below(8 * POINT_SIZE));
	call->err = -EKEYREJECTED;
}

static void spoil_x(struct call *call)
{
	while (oracle_nist_decompress(&result, x_of(peer), y_is_odd))
		flip_bit(peer.bytes, random_below(8 * SCALAR_SIZE));
	call->err = -EKEYREJECTED;
}

static const struct operation check_scalar = {
	.name = CURVE_NAME "_check_scalar",
	.in_sizes = { SCALAR_SIZE },
	.secret = true,
	.perform = perform_check_scalar,
	.invent = invent_key,
	.spoil = spoil_private_key,
};

static const struct operation check_point = {
	.name = CURVE_NAME "_check_point",
	.in_sizes = { POINT_SIZE },
	.perform = perform_check_point,
	.invent = invent_point,
	.spoil = spoil_point,
};

static const struct operation recover_point = {
	.name = CURVE_NAME "_recover_point",
	.out_size = POINT_SIZE,
	.in_sizes = { SCALAR_SIZE, sizeof(y_is_odd) },
	.aliases = 1 << 0,
	.perform = perform_recover_point,
	.invent = invent_point,
	.spoil = spoil_x,
};

const struct operation derive_point = {
	.name = CURVE_NAME "_derive_point",
	.out_size = POINT_SIZE,
	.in_sizes = { SCALAR_SIZE },
	.aliases = 1 << 0,
	.secret = true,
	.inversions = 1,
	.perform = perform_derive_point,
	.invent = invent_key,
	.spoil = spoil_private_key,
};

static const struct operation agree = {
	.name = CURVE_NAME "_agree",
	.out_size = SCALAR_SIZE,
	.in_sizes = { SCALAR_SIZE, POINT_SIZE },
	.aliases = 1 << 0 | 1 << 1,
	.secret = true,
	.inversions = 2,
	.perform = perform_agree,
	.invent = invent_agreement,
	.spoil = spoil_point,
};

/* The result takes the place of either operand, or of neither. */
static number apply(enum weft_tier tier, typeof(field_add) *operation, number a,
		    number b)
{
	number v[3] = { a, b }, *r = &v[random_below(3)];

	operation(tier, r, &v[0], &v[1]);
	return *r;
}

static void test_field(const struct subject *subject)
{
	const number radix = mod_radix(P), unit = mod_div(num(1), radix, P);
	enum weft_tier tier = subject->tier;

	for (size_t i = rounds(10000); i; i--) {
		number a = nonzero_edge_below(P), b = edge_below(P), r;

		assert_num_equal(apply(tier, field_add, a, b),
				 mod_add(a, b, P));
		assert_num_equal(apply(tier, field_sub, b, a),
				 mod_sub(b, a, P));
		assert_num_equal(apply(tier, field_mul, a, b),
				 mod_mul(mod_mul(a, b, P), unit, P));
		r = b;
		field_square(tier, &r, &r);
		assert_num_equal(r, mod_mul(mod_mul(b, b, P), unit, P));

		/* Operands that put the result at an edge. */
		assert_num_equal(apply(tier, field_add, a, mod_sub(b, a, P)),
				 b);
		assert_num_equal(apply(tier, field_sub, mod_add(a, b, P), a),
				 b);
		if (i % 8)
			continue;
		r = mod_div(mod_mul(b, radix, P), a, P);
		assert_num_equal(apply(tier, field_mul, a, r), b);
	}
}

static void test_examples(const struct subject *subject)
{
	const struct exchange_example *exchange = &rfc5903_exchange;

	for (size_t i = 0; i < 2; i++) {
		const u8 *own = HEX(SCALAR_SIZE, exchange->private_keys[i]);

		EXPECT(subject, derive_point, { own },
		       .out = HEX(POINT_SIZE, exchange->public_keys[i]));
		EXPECT(subject, agree,
		       { own, HEX(POINT_SIZE, exchange->public_keys[!i]) },
		       .out = HEX(SCALAR_SIZE, exchange->shared));
	}
}

static void check_agreement_record(const struct subject *subject,
				   const json_t *record)
{
	const u8 *d = BE_BYTES(record_number(record, "dIUT"));

	peer = record_point(record, "QCAVSx", "QCAVSy");
	result = record_point(record, "QIUTx", "QIUTy");
	EXPECT(subject, derive_point, { d }, .out = result.bytes);
	EXPECT(subject, agree, { d, peer.bytes },
	       .out = BE_BYTES(record_number(record, "ZIUT")));
}

/* Gives @point to all that takes one. Returns whether it is on the curve. */
static bool check_peer(const struct subject *subject, struct point point)
{
	bool valid = oracle_nist_on_curve(point);
	int err = valid ? 0 : -EKEYREJECTED;
	struct signature ones = signature_of(num(1), num(1));
	number d = nonzero_edge_below(N);

	if (valid)
		result = oracle_nist_combine(num(0), d, point);
	EXPECT(subject, check_point, { point.bytes }, .err = err);
	EXPECT(subject, agree, { BE_BYTES(d), point.bytes }, .err = err,
	       .out = result.bytes);
	if (!valid)
		EXPECT(subject, ecdsa_verify, { point.bytes, ones.bytes },
		       .err = err);
	return valid;
}

static size_t too_long;

static void check_validation_record(const struct subject *subject,
				    const json_t *record)
{
	if (strlen(json_text(record, "Qx")) > 2 * SCALAR_SIZE ||
	    strlen(json_text(record, "Qy")) > 2 * SCALAR_SIZE) {
		assert_false(record_passes(record));
		too_long++;
		return;
	}
	assert_int_equal(check_peer(subject, record_point(record, "Qx", "Qy")),
			 record_passes(record));
}

static void check_files(const struct subject *subject)
{
	assert_int_equal(
		check_nist_file(subject, "nist/KAS_ECC_CDH_PrimitiveTest.txt",
				"[" NIST_NAME "]", check_agreement_record),
		25);
	too_long = 0;
	assert_int_equal(check_nist_file(subject, "nist/PKV.rsp",
					 "[" NIST_NAME "]",
					 check_validation_record),
			 12);
	/* Those have a coordinate with a bit too many, which Weft cannot be given. */
	assert_int_equal(too_long, 4);
}

static void check_private_key(const struct subject *subject, number d)
{
	int err = !num_is_zero(d) && num_less(d, N) ? 0 : -EINVAL;
	const u8 *bytes = BE_BYTES(d);

	EXPECT(subject, check_scalar, { bytes }, .err = err);
	if (err)
		EXPECT(subject, ecdsa_sign, { bytes, bytes }, SCALAR_SIZE,
		       FULL_HASH, .err = err);
	else
		result = oracle_nist_mul_base(d);
	EXPECT(subject, derive_point, { bytes }, .err = err,
	       .out = result.bytes);

	if (!err)
		result = oracle_nist_combine(num(0), d, peer);
	EXPECT(subject, agree, { bytes, peer.bytes }, .err = err,
	       .out = result.bytes);
}

/*
 * If an addition in nist/group-mode.h could meet equal or opposite points, it would
 * be for a scalar within two digits of 0 or n. Every run has all of those.
 */
static void test_private_keys(const struct subject *subject)
{
	const number wrapped = num_sub(num(0), N);

	peer = oracle_nist_mul_base(uniform_below(N));
	for (int near = -400; near <= 400; near++) {
		if (abs(near) > 2 * WINDOW_MASK && !sampled())
			continue;
		check_private_key(subject, num_offset(num(0), near));
		check_private_key(subject, num_offset(N, near));
	}
	for (int near = -32; near <= 32; near++) {
		if (abs(near) > 1 && !sampled())
			continue;
		check_private_key(subject, num_offset(wrapped, near));
		check_private_key(subject,
				  num_offset(num_sub(N, wrapped), near));
	}
	for (size_t i = 0; i < NUMBER_BITS; i++) {
		if (!sampled())
			continue;
		check_private_key(subject, num_power_of_two(i));
		check_private_key(subject, num_sub(N, num_power_of_two(i)));
	}
	for (size_t i = rounds(200); i; i--)
		check_private_key(subject, edge_number(N));
}

struct point point_near(number from, int step)
{
	struct point point;

	while (!oracle_nist_decompress(&point, from, random_below(2)))
		from = num_offset(from, step);
	return point;
}

static void check_x(const struct subject *subject, number x)
{
	for (u8 odd = 0; odd < 2; odd++) {
		struct point point;
		bool exists = oracle_nist_decompress(&point, x, odd);

		EXPECT(subject, recover_point, { BE_BYTES(x), &odd },
		       .err = exists ? 0 : -EKEYREJECTED, .out = point.bytes);
		if (exists)
			assert_true(check_peer(subject, point));
	}
}

static void test_compressed_points(const struct subject *subject)
{
	for (int near = -8; near <= 8; near++) {
		check_x(subject, num_offset(num(0), near));
		check_x(subject, num_offset(P, near));
	}
	for (size_t i = rounds(100); i; i--) {
		number x = edge_number(P);

		check_x(subject, x);
		/* Its limbs are at an edge once it is in Montgomery form. */
		check_x(subject, mod_div(x, mod_radix(P), P));
	}
}

static void test_invalid_points(const struct subject *subject)
{
	number x = num_from_hex(small_y_point.x), y = num(small_y_point.y);

	assert_true(check_peer(subject, point_of(x, y)));
	assert_false(check_peer(subject, point_of(x, num_add(y, P))));

	for (size_t i = 0; i < 8; i++) {
		struct point point = point_near(num(i), 1);

		x = x_of(point);
		y = num_from_be(point.bytes + SCALAR_SIZE);
		assert_false(check_peer(subject, point_of(num_add(x, P), y)));
		assert_false(check_peer(subject, point_of(y, x)));
		assert_false(check_peer(subject, point_of(x, num(0))));
		assert_false(
			check_peer(subject, point_of(x, num_offset(y, 1))));
	}

	/* What others use for infinity. */
	assert_false(check_peer(subject, point_of(num(0), num(0))));
	assert_false(check_peer(subject, point_of(P, P)));
	for (size_t i = rounds(200); i; i--) {
		x = edge_number(P);
		check_peer(subject, point_of(x, edge_number(P)));
	}
}

/* Unlike X25519's, a shared x of zero is a result like any other. */
static void test_zero_secret(const struct subject *subject)
{
	struct point target = point_near(num(0), 1);
	number d = uniform_below(N);

	peer = oracle_nist_combine(num(0), mod_div(num(1), d, N), target);
	EXPECT(subject, agree, { BE_BYTES(d), peer.bytes },
	       .out = BE_BYTES(num(0)));
}

static const struct own_test tests[] = {
	OWN_TEST(field),
	OWN_TEST(examples),
	OWN_TEST(vector_files),
	OWN_TEST(private_keys),
	OWN_TEST(compressed_points),
	OWN_TEST(invalid_points),
	OWN_TEST(zero_secret),
	OPERATION_TESTS,
	{},
};

ADAPTER(p256) = {
	.name = CURVE_NAME,
	.alg.name = "ecdh-nist-" CURVE_NAME,
	.family = CURVE_FAMILY,
	.variant = OPERATIONS(&check_scalar, &check_point, &recover_point,
			      &derive_point, &agree),
	.check_vector_files = check_files,
	.own_tests = tests,
};
