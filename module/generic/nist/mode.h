/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The curve's keys, ECDH (SP 800-56A) and ECDSA (FIPS 186). */
#include "loop-contract.h"
#include "modular/modular.h"
#include "modular/secrets.h"
#include "nist/group.h"
#include "nist/nonce.h"

#define ORDER (&CURVE(order))

static const number curve_b = CURVE_B;

/* Whether 0 < k < n. That much is revealed. */
static bool is_valid_scalar(const number *k)
{
	bool nonzero = !number_is_zero(k), reduced = number_less(k, &ORDER->m);

	return weft_reveal(nonzero & reduced);
}

static bool decode_scalar(number *k, const u8 *bytes)
{
	number_from_be(k, bytes);
	return is_valid_scalar(k);
}

static bool decode_element(enum weft_tier tier, number *a, const u8 *bytes)
{
	number_from_be(a, bytes);
	if (!number_less(a, &CURVE(prime).m))
		return false;
	field_enter(tier, a, a);
	return true;
}

static void encode_element(enum weft_tier tier, u8 *bytes, const number *a)
{
	number plain;

	field_leave(tier, &plain, a);
	number_to_be(bytes, &plain);
}

static void encode_point(enum weft_tier tier, u8 *bytes,
			 const struct curve_affine *p)
{
	encode_element(tier, bytes, &p->x);
	encode_element(tier, bytes + NUMBER_BYTES, &p->y);
}

/* x^3 - 3 * x + b */
static void y_squared_at(enum weft_tier tier, number *r, const number *x)
{
	number t;

	field_square(tier, &t, x);
	for (int i = 0; i < 3; i++)
		field_sub(tier, &t, &t, &FIELD_ONE);
	field_mul(tier, &t, &t, x);
	field_enter(tier, r, &curve_b);
	field_add(tier, r, r, &t);
}

/* The order is prime, so any point on the curve will do. */
static bool on_curve(enum weft_tier tier, const struct curve_affine *p)
{
	number left, right;

	field_square(tier, &left, &p->y);
	y_squared_at(tier, &right, &p->x);
	return number_equal(&left, &right);
}

static bool decode_point(enum weft_tier tier, struct curve_affine *p,
			 const u8 *bytes)
{
	return decode_element(tier, &p->x, bytes) &&
	       decode_element(tier, &p->y, bytes + NUMBER_BYTES) &&
	       on_curve(tier, p);
}

static noinline int check_scalar(const u8 *private_key)
{
	number d;

	return decode_scalar(&d, private_key) ? 0 : -EINVAL;
}

int CURVE(check_scalar)(const u8 private_key[SCALAR_SIZE])
{
	return call_and_wipe(WEFT_AGREEMENT_STACK, check_scalar(private_key));
}

int CURVE(check_point)(enum weft_tier tier, const u8 point[POINT_SIZE])
{
	struct curve_affine p;

	return decode_point(tier, &p, point) ? 0 : -EKEYREJECTED;
}

int CURVE(recover_point)(enum weft_tier tier, u8 point[POINT_SIZE],
			 const u8 x[SCALAR_SIZE], bool y_is_odd)
{
	struct curve_affine p;
	number y;

	if (!decode_element(tier, &p.x, x))
		return -EKEYREJECTED;
	y_squared_at(tier, &p.y, &p.x);
	FIELD(root)(tier, &p.y, &p.y);
	if (!on_curve(tier, &p))
		return -EKEYREJECTED;

	/* No point has y = 0, so one root is odd and one even. */
	field_leave(tier, &y, &p.y);
	if ((y.limb[0] & 1) != y_is_odd)
		field_negate(tier, &p.y);
	encode_point(tier, point, &p);
	return 0;
}

static noinline int derive_point(enum weft_tier tier, u8 *point,
				 const u8 *private_key)
{
	struct curve_affine q;
	number d;

	if (!decode_scalar(&d, private_key))
		return -EINVAL;
	if (!CURVE(mul_base)(tier, &q, &d))
		return -EIO;
	encode_point(tier, point, &q);
	return 0;
}

int CURVE(derive_point)(enum weft_tier tier, u8 point[POINT_SIZE],
			const u8 private_key[SCALAR_SIZE])
{
	return call_and_wipe(WEFT_AGREEMENT_STACK,
			     derive_point(tier, point, private_key));
}

static noinline int agree(enum weft_tier tier, u8 *shared,
			  const u8 *private_key, const u8 *point)
{
	struct curve_affine q;
	number d;

	if (!decode_scalar(&d, private_key))
		return -EINVAL;
	if (!decode_point(tier, &q, point))
		return -EKEYREJECTED;
	if (!CURVE(mul)(tier, &q, &d, &q))
		return -EIO;
	encode_element(tier, shared, &q.x);
	return 0;
}

int CURVE(agree)(enum weft_tier tier, u8 shared[SCALAR_SIZE],
		 const u8 private_key[SCALAR_SIZE], const u8 point[POINT_SIZE])
{
	return call_and_wipe(CURVE_AGREEMENT_STACK,
			     agree(tier, shared, private_key, point));
}

/* The digest's leftmost bits, mod n. */
static void digest_to_scalar(enum weft_tier tier, number *e, const u8 *digest,
			     size_t len)
{
	u8 bytes[NUMBER_BYTES] = {};

	len = min(len, sizeof(bytes));
	memcpy(bytes + sizeof(bytes) - len, digest, len);
	number_from_be(e, bytes);
	weft_mod_reduce(tier, e, e, ORDER);
}

/* Returns 0, -EIO, or -EAGAIN if @k will not do. */
static noinline int sign_with_nonce(enum weft_tier tier, u8 *signature,
				    const number *d, const number *e,
				    const number *k)
{
	number r, s, inverse;
	struct curve_affine p;

	if (!is_valid_scalar(k))
		return -EAGAIN;
	if (!CURVE(mul_base)(tier, &p, k) ||
	    !weft_mod_invert(tier, &inverse, k, ORDER))
		return -EIO;
	field_leave(tier, &r, &p.x);
	weft_mod_reduce(tier, &r, &r, ORDER);

	/* s = (e + r * d) / k */
	weft_mod_mul(tier, &s, &r, d, ORDER);
	weft_mod_add(tier, &s, &s, e, ORDER);
	weft_mod_mul(tier, &s, &s, &inverse, ORDER);
	if (!is_valid_scalar(&r) || !is_valid_scalar(&s))
		return -EAGAIN;
	number_to_be(signature, &r);
	number_to_be(signature + NUMBER_BYTES, &s);
	return 0;
}

static noinline int sign_digest(enum weft_tier tier,
				const struct weft_hasher *hasher,
				const u8 *private_key, u8 *signature,
				const u8 *digest)
{
	struct weft_nonces nonces __no_auto_init;
	number d, e, k;
	int err = -EAGAIN;

	if (!decode_scalar(&d, private_key))
		return -EINVAL;
	digest_to_scalar(tier, &e, digest, hasher->digest_len);

	/* At most one nonce in 2^32 is out of range. */
	CURVE(nonces_start)(&nonces, hasher, &d, &e);
	while (err == -EAGAIN)
		loop_contract(writes(nonces, k, err, all_of(signature)),
			      invariant(nonces_are_valid(&nonces))) {
			CURVE(nonces_draw)(&nonces, &k);
			err = sign_with_nonce(tier, signature, &d, &e, &k);
		}
	return err;
}

int CURVE(make_signature)(enum weft_tier tier, const struct weft_hasher *hasher,
			  const u8 private_key[SCALAR_SIZE],
			  u8 signature[2 * SCALAR_SIZE], const u8 *digest)
{
	return call_and_wipe(CURVE_SIGNING_STACK,
			     sign_digest(tier, hasher, private_key, signature,
					 digest));
}

/* Whether @p is finite and has the plain number @x as its x, with no inversion. */
static bool has_x(enum weft_tier tier, const struct curve_point *p,
		  const number *x)
{
	number t;

	if (number_is_zero(&p->z) || !number_less(x, &CURVE(prime).m))
		return false;
	field_enter(tier, &t, x);
	field_mul(tier, &t, &t, &p->z);
	field_mul(tier, &t, &t, &p->z);
	return number_equal(&t, &p->x);
}

/* The same for x mod n. Since n < p, a small @r stands for r + n too. */
static bool has_x_mod_order(enum weft_tier tier, const struct curve_point *p,
			    const number *r)
{
	u64 sum[LIMBS + 1] = { LIMBS_OF(r) };
	number x;

	add_carrying(sum, LIMBS_OF(&ORDER->m));
	store_limbs(x.limb, sum, LIMBS);
	return has_x(tier, p, r) || (!sum[LIMBS] && has_x(tier, p, &x));
}

int CURVE(check_signature)(enum weft_tier tier, const u8 point[POINT_SIZE],
			   const u8 signature[2 * SCALAR_SIZE],
			   const u8 *digest, size_t digest_len)
{
	number r, s, u1, *u2 = &s;
	struct curve_point sum;
	struct curve_affine q;

	if (!decode_point(tier, &q, point))
		return -EKEYREJECTED;
	if (!decode_scalar(&r, signature) ||
	    !decode_scalar(&s, signature + NUMBER_BYTES))
		return -EBADMSG;

	/* u1 = e / s, and u2 = r / s */
	if (!weft_mod_invert(tier, &s, &s, ORDER))
		return -EIO;
	digest_to_scalar(tier, &u1, digest, digest_len);
	weft_mod_mul(tier, &u1, &u1, &s, ORDER);
	weft_mod_mul(tier, u2, &r, &s, ORDER);
	if (!CURVE(combine)(tier, &sum, &u1, u2, &q))
		return -EIO;
	return has_x_mod_order(tier, &sum, &r) ? 0 : -EBADMSG;
}
