// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Multiples and encodings of points on -x^2 + y^2 = 1 + d * x^2 * y^2. */
#include "curve25519/edwards.h"

#include "loop-contract.h"
#include "modular/naf.h"
#include "modular/secrets.h"

const struct weft_modulus weft_edwards_order = {
	.m = U256(0x1000000000000000, 0x0000000000000000, 0x14def9dea2f79cd6,
		  0x5812631a5cf5d3ed),
	.r = U256(0x0fffffffffffffff, 0xfffffffffffffffe, 0xc6ef5bf4737dcf70,
		  0xd6ec31748d98951d),
	.r_squared = U256(0x0399411b7c309a3d, 0xceec73d217f5be65,
			  0xd00e1ba768859347, 0xa40611e3449c0f01),
	.minus_inverse = 0xd2b51da312547e1b,
};

/* -121665 / 121666 */
static const struct weft_u256 curve_d =
	U256(0x52036cee2b6ffe73, 0x8cc740797779e898, 0x00700a4d4141d8ab,
	     0x75eb4dca135978a3);

#define IDENTITY \
	((struct weft_edwards_point){ .y = FE25519_ONE, .z = FE25519_ONE })

static void add_windows(enum weft_tier tier, struct weft_edwards_point *r,
			const struct odd_scalar *k, size_t first)
{
	struct weft_edwards_addend q __no_auto_init;

	for (size_t i = first; i < EDWARDS_WINDOWS; i += 2)
		loop_contract(writes(i, q, *r),
			      invariant(i <= EDWARDS_WINDOWS + 1 &&
					point_is_tight(r)),
			      decreases(EDWARDS_WINDOWS + 1 - i)) {
			u64 window = odd_scalar_window(k, i, EDWARDS_WINDOWS);

			call_curve_core(tier, edwards_select, &q,
					weft_edwards_base_table[i / 2], window);
			call_curve_core(tier, edwards_add, r, &q);
		}
}

void weft_edwards_mul_base(enum weft_tier tier, struct weft_edwards_point *r,
			   const struct weft_u256 *k)
{
	struct odd_scalar odd;

	odd_scalar_set(&odd, k, &weft_edwards_order.m);
	*r = IDENTITY;
	add_windows(tier, r, &odd, 1);
	for (int i = 1; i <= WINDOW_BITS; i++)
		call_curve_core(tier, edwards_double, r, i == WINDOW_BITS);
	add_windows(tier, r, &odd, 0);
}

/* An addend that is @scale times too large, since its z was not divided out. */
struct scaled_addend {
	struct weft_edwards_addend addend;
	struct weft_fe25519 scale;
};

static void make_addend(enum weft_tier tier, struct scaled_addend *q,
			const struct weft_edwards_point *p)
{
	struct weft_fe25519 twice_d;

	fe25519_unpack(tier, &twice_d, &curve_d);
	fe25519_add(tier, &twice_d, &twice_d, &twice_d);
	fe25519_add(tier, &q->addend.sum, &p->y, &p->x);
	fe25519_sub(tier, &q->addend.difference, &p->y, &p->x);
	fe25519_mul(tier, &q->addend.product, &p->t, &twice_d);
	fe25519_add(tier, &q->scale, &p->z, &p->z);
}

/* Here the addend's product is tight. */
static noinline void add_or_subtract(enum weft_tier tier,
				     struct weft_edwards_point *r,
				     const struct weft_edwards_addend *q,
				     bool subtract)
{
	struct weft_edwards_addend negative __no_auto_init;

	if (subtract) {
		negative.sum = q->difference;
		negative.difference = q->sum;
		fe25519_sub(tier, &negative.product, &FE25519_ZERO,
			    &q->product);
		q = &negative;
	}
	call_curve_core(tier, edwards_add, r, q);
}

static void add_scaled(enum weft_tier tier, struct weft_edwards_point *r,
		       const struct scaled_addend *q, bool subtract)
{
	fe25519_mul(tier, &r->z, &r->z, &q->scale);
	add_or_subtract(tier, r, &q->addend, subtract);
}

static noinline void add_base_multiple(enum weft_tier tier,
				       struct weft_edwards_point *r, int digit)
{
	const struct weft_edwards_entry *entry =
		&weft_edwards_base_table[0][naf_index(digit)];
	struct weft_edwards_addend q __no_auto_init;

	fe25519_unpack(tier, &q.sum, &entry->sum);
	fe25519_unpack(tier, &q.difference, &entry->difference);
	fe25519_unpack(tier, &q.product, &entry->product);
	add_or_subtract(tier, r, &q, digit < 0);
}

/* A wider one would save fewer additions than its table takes. */
#define POINT_NAF_WIDTH 5
#define POINT_MULTIPLES (1 << (POINT_NAF_WIDTH - 2))

static noinline void
make_odd_multiples(enum weft_tier tier,
		   struct scaled_addend multiples[POINT_MULTIPLES],
		   const struct weft_edwards_point *a)
{
	struct weft_edwards_point p = *a;
	struct scaled_addend twice __no_auto_init;

	call_curve_core(tier, edwards_double, &p, true);
	make_addend(tier, &twice, &p);
	p = *a;
	make_addend(tier, &multiples[0], &p);
	for (size_t i = 1; i < POINT_MULTIPLES; i++) {
		add_scaled(tier, &p, &twice, false);
		make_addend(tier, &multiples[i], &p);
	}
}

void weft_edwards_combine(enum weft_tier tier, struct weft_edwards_point *r,
			  const struct weft_u256 *s, const struct weft_u256 *k,
			  const struct weft_edwards_point *a)
{
	struct scaled_addend multiples[POINT_MULTIPLES] __no_auto_init;
	s8 s_digits[NAF_DIGITS] __no_auto_init;
	s8 k_digits[NAF_DIGITS] __no_auto_init;
	int i = NAF_DIGITS - 1;

	make_odd_multiples(tier, multiples, a);
	weft_naf(s_digits, s, WINDOW_BITS + 1);
	weft_naf(k_digits, k, POINT_NAF_WIDTH);
	while (i && !s_digits[i] && !k_digits[i])
		loop_contract(writes(i), invariant(i >= 0 && i < NAF_DIGITS),
			      decreases(i)) {
			i--;
		}

	for (*r = IDENTITY; i >= 0; i--)
		loop_contract(writes(i, *r),
			      invariant(i >= -1 && i < NAF_DIGITS &&
					point_is_tight(r)),
			      decreases(i + 1)) {
			call_curve_core(tier, edwards_double, r,
					s_digits[i] || k_digits[i] || !i);
			if (s_digits[i])
				add_base_multiple(tier, r, s_digits[i]);
			if (k_digits[i])
				add_scaled(tier, r,
					   &multiples[naf_index(k_digits[i])],
					   k_digits[i] > 0);
		}
}

bool weft_edwards_encode(enum weft_tier tier, u8 bytes[U256_BYTES],
			 const struct weft_edwards_point *p)
{
	struct weft_fe25519 inverse, t;
	struct weft_u256 x, y;

	if (!weft_fe25519_invert(tier, &inverse, &p->z))
		return false;
	fe25519_mul(tier, &t, &p->x, &inverse);
	fe25519_pack(tier, &x, &t);
	fe25519_mul(tier, &t, &p->y, &inverse);
	fe25519_pack(tier, &y, &t);
	y.limb[3] |= x.limb[0] << 63;
	number_to_le(bytes, &y);
	return true;
}

bool weft_edwards_decode(enum weft_tier tier, struct weft_edwards_point *p,
			 const u8 bytes[U256_BYTES])
{
	bool x_is_odd = bytes[U256_BYTES - 1] >> 7;
	struct weft_fe25519 yy, u, v;
	struct weft_u256 x, y;

	number_from_le(&y, bytes);
	y.limb[3] &= ~0ULL >> 1;
	if (!number_less(&y, &weft_curve25519_prime.m))
		return false;
	fe25519_unpack(tier, &p->y, &y);
	p->z = FE25519_ONE;

	/* x^2 = (y^2 - 1) / (d * y^2 + 1) */
	fe25519_square(tier, &yy, &p->y);
	fe25519_sub(tier, &u, &yy, &p->z);
	fe25519_unpack(tier, &v, &curve_d);
	fe25519_mul(tier, &v, &v, &yy);
	fe25519_add(tier, &v, &v, &p->z);
	if (!weft_fe25519_root(tier, &p->x, &u, &v))
		return false;

	fe25519_pack(tier, &x, &p->x);
	if ((x.limb[0] & 1) != x_is_odd) {
		if (number_is_zero(&x))
			return false;
		fe25519_sub(tier, &u, &FE25519_ZERO, &p->x);
		fe25519_pack(tier, &x, &u);
		fe25519_unpack(tier, &p->x, &x);
	}
	fe25519_mul(tier, &p->t, &p->x, &p->y);
	return true;
}
