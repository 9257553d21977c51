// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The field of 2^255 - 19 and its two curves, with limbs at their bounds. */
#include "curve25519/edwards.h"
#include "curves.h"
#include "edges.h"
#include "oracles/curve25519.h"

#define P prime_25519

typedef struct weft_fe25519 element;

/* The contract in curve25519/cores.h. */
#define TIGHT_LIMB_LIMIT ((1ULL << 51) + (1 << 18))
#define LOOSE_LIMB_LIMIT (1ULL << 54)
static const u256 tight_limit = U256(1ULL << 63, 0, 0, 1 << 23);

enum bound {
	TIGHT,
	LOOSE
};

static bool has_five_limbs(enum weft_tier tier)
{
	return tier == WEFT_TIER_generic;
}

static u64 limb_limit(enum bound bound)
{
	return bound == TIGHT ? TIGHT_LIMB_LIMIT : LOOSE_LIMB_LIMIT;
}

static u256 four_limbs(const element *a)
{
	return (u256){ { LIMBS_OF(a) } };
}

/* Fails the test unless @a is within @bound. */
static u256 value_of(enum weft_tier tier, const element *a, enum bound bound)
{
	u256 low = {};

	if (!has_five_limbs(tier)) {
		assert_true(bound == LOOSE ||
			    num_less(four_limbs(a), tight_limit));
		return mod_reduce(four_limbs(a), P);
	}

	for (size_t i = 0; i < 5; i++) {
		__uint128_t shifted = (__uint128_t)a->limb[i] << 51 * i % 64;
		u256 term = {};

		assert_in_range(a->limb[i], 0, limb_limit(bound) - 1);
		if (i == 4)
			break;
		term.limb[51 * i / 64] = shifted;
		term.limb[51 * i / 64 + 1] = shifted >> 64;
		low = num_add(low, term);
	}
	return mod_add(low, mod_mul(num(a->limb[4]), num_power_of_two(204), P),
		       P);
}

/* Of any @x, with no help from Weft. It is tight if @x < 2^255 + 2^23. */
static element element_of(enum weft_tier tier, u256 x)
{
	element a = { { LIMBS_OF(&x), random_u64() } };

	for (size_t i = 0; has_five_limbs(tier) && i < 5; i++)
		a.limb[i] = number_bits(&x, 51 * i, i < 4 ? 51 : 52);
	return a;
}

static element edge_element(enum weft_tier tier, enum bound bound)
{
	u256 limit = bound == TIGHT ? tight_limit : num(0);
	bool largest = !random_below(16);
	u64 most = limb_limit(bound) - 1;
	element a;

	if (has_five_limbs(tier) && (largest || random_below(2))) {
		for (size_t i = 0; i < 5; i++)
			a.limb[i] = largest ? most : edge_limb(most);
		return a;
	}
	if (largest)
		return element_of(tier, num_offset(limit, -1));
	if (bound == LOOSE)
		return element_of(tier, edge_number(P));
	return element_of(tier, edge_below(random_below(4) ? P : limit));
}

/* @x < p, plus as many times p as the limbs of a loose element hold. */
static element loosest(enum weft_tier tier, u256 x)
{
	element a = element_of(tier, x), p = element_of(tier, P);

	if (!has_five_limbs(tier))
		return element_of(tier, num_add(x, P));
	for (size_t i = 0; i < 5; i++)
		a.limb[i] += 7 * p.limb[i];
	return a;
}

static void check_binary(enum weft_tier tier, typeof(fe25519_add) *weft,
			 typeof(mod_add) *oracle, enum bound from,
			 enum bound to)
{
	element v[3], *r = &v[random_below(3)];
	u256 expected;

	v[0] = edge_element(tier, from);
	v[1] = edge_element(tier, from);
	expected = oracle(value_of(tier, &v[0], from),
			  value_of(tier, &v[1], from), P);
	weft(tier, r, &v[0], &v[1]);
	assert_num_equal(value_of(tier, r, to), expected);
}

static void check_unary(enum weft_tier tier)
{
	element a = edge_element(tier, LOOSE);
	u256 x = value_of(tier, &a, LOOSE), packed;

	fe25519_pack(tier, &packed, &a);
	assert_num_equal(packed, x);
	fe25519_square(tier, &a, &a);
	assert_num_equal(value_of(tier, &a, TIGHT), mod_mul(x, x, P));

	x = edge_number(P);
	x.limb[3] &= ~0ULL >> 1;
	fe25519_unpack(tier, &a, &x);
	assert_num_equal(value_of(tier, &a, TIGHT), mod_reduce(x, P));
}

static void test_field(const struct subject *subject)
{
	enum weft_tier tier = subject->tier;

	for (size_t i = rounds(10000); i; i--) {
		check_binary(tier, fe25519_add, mod_add, TIGHT, LOOSE);
		check_binary(tier, fe25519_sub, mod_sub, TIGHT, LOOSE);
		check_binary(tier, fe25519_mul, mod_mul, LOOSE, TIGHT);
		check_unary(tier);
	}
}

static void check_quotient(enum weft_tier tier, element u, element v)
{
	u256 top = value_of(tier, &u, LOOSE), under = value_of(tier, &v, LOOSE);
	u256 root;
	element r;

	assert_int_equal(weft_fe25519_invert(tier, &r, &v),
			 !num_is_zero(under));
	if (num_is_zero(under))
		return;
	assert_num_equal(mod_mul(value_of(tier, &r, TIGHT), under, P), num(1));

	if (!mod_root(&root, mod_div(top, under, P), P)) {
		assert_false(weft_fe25519_root(tier, &r, &u, &v));
		return;
	}
	assert_true(weft_fe25519_root(tier, &r, &u, &v));
	root = value_of(tier, &r, TIGHT);
	assert_num_equal(mod_mul(mod_mul(root, root, P), under, P), top);
}

static void test_quotients(const struct subject *subject)
{
	enum weft_tier tier = subject->tier;

	check_quotient(tier, FE25519_ONE, loosest(tier, num(0)));
	check_quotient(tier, loosest(tier, num(0)), FE25519_ONE);
	for (size_t i = rounds(200); i; i--) {
		element u = edge_element(tier, LOOSE);

		check_quotient(tier, u, edge_element(tier, LOOSE));
	}
}

static u256 mul(u256 a, u256 b)
{
	return mod_mul(a, b, P);
}

static u256 square(u256 a)
{
	return mul(a, a);
}

/* That the tight @x and @z are in the ratio of @top to @under. */
static void assert_ratio(enum weft_tier tier, const element *x,
			 const element *z, u256 top, u256 under)
{
	u256 plain_x = value_of(tier, x, TIGHT);
	u256 plain_z = value_of(tier, z, TIGHT);

	assert_num_equal(mul(plain_x, under), mul(plain_z, top));
	assert_int_equal(num_is_zero(plain_x), num_is_zero(top));
	assert_int_equal(num_is_zero(plain_z), num_is_zero(under));
}

static u256 draw_tight(enum weft_tier tier, element *a)
{
	*a = edge_element(tier, TIGHT);
	return value_of(tier, a, TIGHT);
}

/* Montgomery's formulas, which need no point to be on the curve. */
static void check_ladder_step(enum weft_tier tier, bool swap)
{
	struct weft_ladder l;
	u256 x2 = draw_tight(tier, &l.x2), z2 = draw_tight(tier, &l.z2);
	u256 x3 = draw_tight(tier, &l.x3), z3 = draw_tight(tier, &l.z3);
	u256 x1 = draw_tight(tier, &l.x1);
	u256 x = swap ? x3 : x2, z = swap ? z3 : z2, xz = mul(x, z);
	u256 form = mod_add(mod_add(square(x), square(z), P),
			    mul(num(486662), xz), P);

	call_curve_core(tier, ladder_step, &l, swap);
	assert_ratio(tier, &l.x2, &l.z2,
		     square(mod_sub(square(x), square(z), P)),
		     mul(mul(num(4), xz), form));
	assert_ratio(tier, &l.x3, &l.z3,
		     square(mod_sub(mul(x2, x3), mul(z2, z3), P)),
		     mul(x1, square(mod_sub(mul(x2, z3), mul(z2, x3), P))));
	assert_num_equal(value_of(tier, &l.x1, TIGHT), x1);
}

static void test_ladder_step(const struct subject *subject)
{
	for (size_t i = rounds(2000); i; i--)
		check_ladder_step(subject->tier, i % 2);
}

struct affine {
	u256 x, y;
};

static struct affine edge_point(void)
{
	struct affine p;

	do
		p.y = edge_below(P);
	while (!oracle_edwards_x(&p.x, p.y));
	if (random_below(2))
		p.x = mod_sub(num(0), p.x, P);
	return p;
}

/* Scaled so that one of its coordinates has limbs at the edge. */
static struct weft_edwards_point extend(enum weft_tier tier, struct affine p)
{
	const u256 plain[] = { p.x, p.y, num(1), mul(p.x, p.y) };
	element edge, scaled[4];
	size_t chosen;
	u256 z;

	do {
		chosen = random_below(4);
		z = draw_tight(tier, &edge);
	} while (num_is_zero(plain[chosen]) || num_is_zero(z));
	z = mod_div(z, plain[chosen], P);

	for (size_t i = 0; i < 4; i++)
		scaled[i] = element_of(tier, mul(plain[i], z));
	scaled[chosen] = edge;
	return (struct weft_edwards_point){ scaled[0], scaled[1], scaled[2],
					    scaled[3] };
}

/* By the addition law in RFC 8032, section 3. */
static void assert_sum(enum weft_tier tier, const struct weft_edwards_point *r,
		       struct affine p, struct affine q)
{
	u256 xx = mul(p.x, q.x), yy = mul(p.y, q.y);
	u256 term = mul(oracle_edwards_d(), mul(xx, yy));
	u256 x = mod_add(mul(p.x, q.y), mul(q.x, p.y), P);
	u256 y = mod_add(yy, xx, P);
	u256 under_x = mod_add(num(1), term, P);
	u256 under_y = mod_sub(num(1), term, P);

	assert_ratio(tier, &r->x, &r->z, x, under_x);
	assert_ratio(tier, &r->y, &r->z, y, under_y);
	assert_ratio(tier, &r->t, &r->z, mul(x, y), mul(under_x, under_y));
}

static void check_addition(enum weft_tier tier, struct affine p,
			   struct affine q)
{
	struct weft_edwards_point r = extend(tier, p);
	u256 half = mod_div(num(1), num(2), P);
	struct weft_edwards_addend addend = {
		loosest(tier, mul(mod_add(q.y, q.x, P), half)),
		loosest(tier, mul(mod_sub(q.y, q.x, P), half)),
		loosest(tier, mul(oracle_edwards_d(), mul(q.x, q.y))),
	};

	call_curve_core(tier, edwards_add, &r, &addend);
	assert_sum(tier, &r, p, q);
}

static void test_edwards_formulas(const struct subject *subject)
{
	enum weft_tier tier = subject->tier;
	struct affine q = { num(0), num(1) };

	for (size_t i = rounds(200); i; i--) {
		struct affine p = edge_point();
		struct weft_edwards_point r = extend(tier, p);

		call_curve_core(tier, edwards_double, &r, true);
		assert_sum(tier, &r, p, p);
		check_addition(tier, p, q);
		check_addition(tier, p, p);
		q = (struct affine){ mod_sub(num(0), p.x, P), p.y };
		check_addition(tier, p, q);
	}
}

static void assert_encodes_as(enum weft_tier tier,
			      const struct weft_edwards_point *p, u256 expected)
{
	u8 bytes[U256_BYTES];

	assert_true(weft_edwards_encode(tier, bytes, p));
	assert_num_equal(num_from_le(bytes), expected);
}

static void check_base_multiple(enum weft_tier tier, u256 k)
{
	struct weft_edwards_point p;

	weft_edwards_mul_base(tier, &p, &k);
	assert_encodes_as(tier, &p, oracle_edwards_point(k, 0));
}

/* Hashing and clamping keep a caller from choosing these scalars. */
static void test_edwards_multiples(const struct subject *subject)
{
	const u256 order = order_25519;
	enum weft_tier tier = subject->tier;

	for (size_t i = 0; i < 300; i++) {
		if (i > 2 && !sampled())
			continue;
		check_base_multiple(tier, num(i));
		check_base_multiple(tier, num_offset(order, -1 - (s64)i));
	}
	for (size_t i = rounds(300); i; i--) {
		u256 s = edge_below(order), k = edge_below(order);
		u256 a = edge_below(order), ka = mod_mul(k, a, order);
		size_t torsion = random_below(COFACTOR);
		struct weft_edwards_point p;

		check_base_multiple(tier, s);
		assert_true(weft_edwards_decode(
			tier, &p, LE_BYTES(oracle_edwards_point(a, torsion))));
		weft_edwards_combine(tier, &p, &s, &k, &p);
		assert_encodes_as(tier, &p,
				  oracle_edwards_point(mod_sub(s, ka, order),
						       -k.limb[0] * torsion));
	}
}

static const struct own_test tests[] = {
	OWN_TEST(field),
	OWN_TEST(quotients),
	OWN_TEST(ladder_step),
	OWN_TEST(edwards_formulas),
	OWN_TEST(edwards_multiples),
	{},
};

ADAPTER(curve25519) = {
	.name = "curve25519",
	.family = WEFT_FAMILY_CURVE25519,
	.own_tests = tests,
};
