// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "numbers.h"

#if NUMBER_BITS == 256
const number prime_25519 = U256(~0ULL >> 1, ~0ULL, ~0ULL, -19ULL);
const number order_25519 =
	U256(1ULL << 60, 0, 0x14def9dea2f79cd6, 0x5812631a5cf5d3ed);
const number nist_prime = U256(0xffffffff00000001, 0, 0xffffffff, ~0ULL);
const number nist_order =
	U256(~0ULL << 32, ~0ULL, 0xbce6faada7179e84, 0xf3b9cac2fc632551);
#else
const number nist_prime =
	U384(~0ULL, ~0ULL, ~0ULL, ~1ULL, ~0ULL << 32, 0xffffffff);
const number nist_order = U384(~0ULL, ~0ULL, ~0ULL, 0xc7634d81f4372ddf,
			       0x581a0db248b0a77a, 0xecec196accc52973);
#endif

BN_CTX *bignum_context(void)
{
	static BN_CTX *context;

	context = context ?: BN_CTX_new();
	return context;
}

static BIGNUM *scratch(void)
{
	static BIGNUM *ring[16];
	static size_t next;
	BIGNUM **x = &ring[next++ % ARRAY_SIZE(ring)];

	*x = *x ?: BN_new();
	assert_non_null(*x);
	return *x;
}

BIGNUM *to_bignum(number x)
{
	return BN_lebin2bn(LE_BYTES(x), NUMBER_BYTES, scratch());
}

number from_bignum(const BIGNUM *x)
{
	u8 bytes[NUMBER_BYTES];

	assert_int_equal(BN_bn2lebinpad(x, bytes, NUMBER_BYTES), NUMBER_BYTES);
	return num_from_le(bytes);
}

number num_power_of_two(size_t exponent)
{
	number x = {};

	x.limb[exponent / 64] = 1ULL << exponent % 64;
	return x;
}

number num_from_hex(const char *hex)
{
	BIGNUM *x = scratch();

	assert_int_equal(BN_hex2bn(&x, hex), strlen(hex));
	return from_bignum(x);
}

number num_from_le(const u8 bytes[NUMBER_BYTES])
{
	number x;

	number_from_le(&x, bytes);
	return x;
}

number num_from_be(const u8 bytes[NUMBER_BYTES])
{
	number x;

	number_from_be(&x, bytes);
	return x;
}

u8 *num_to_le(u8 bytes[NUMBER_BYTES], number x)
{
	number_to_le(bytes, &x);
	return bytes;
}

u8 *num_to_be(u8 bytes[NUMBER_BYTES], number x)
{
	number_to_be(bytes, &x);
	return bytes;
}

number num_add(number a, number b)
{
	__uint128_t sum = 0;

	for (size_t i = 0; i < ARRAY_SIZE(a.limb); i++) {
		sum = (sum >> 64) + a.limb[i] + b.limb[i];
		a.limb[i] = sum;
	}
	return a;
}

number num_sub(number a, number b)
{
	for (size_t i = 0; i < ARRAY_SIZE(b.limb); i++)
		b.limb[i] = ~b.limb[i];
	return num_add(num_add(a, b), num(1));
}

number num_offset(number a, s64 offset)
{
	return offset < 0 ? num_sub(a, num(-offset)) : num_add(a, num(offset));
}

bool num_less(number a, number b)
{
	return memcmp(BE_BYTES(a), BE_BYTES(b), NUMBER_BYTES) < 0;
}

bool num_is_zero(number x)
{
	return num_less(x, num(1));
}

static number apply(typeof(BN_mod_add) *operation, number a, number b, number m)
{
	BIGNUM *r = scratch();

	assert_true(operation(r, to_bignum(a), to_bignum(b), to_bignum(m),
			      bignum_context()));
	return from_bignum(r);
}

number mod_reduce(number a, number m)
{
	return mod_add(a, num(0), m);
}

number mod_add(number a, number b, number m)
{
	return apply(BN_mod_add, a, b, m);
}

number mod_sub(number a, number b, number m)
{
	return apply(BN_mod_sub, a, b, m);
}

number mod_mul(number a, number b, number m)
{
	return apply(BN_mod_mul, a, b, m);
}

number mod_div(number a, number b, number m)
{
	BIGNUM *inverse = BN_mod_inverse(scratch(), to_bignum(b), to_bignum(m),
					 bignum_context());

	assert_non_null(inverse);
	return mod_mul(a, from_bignum(inverse), m);
}

number mod_signed(s64 value, number m)
{
	return num_offset(value < 0 ? m : num(0), value);
}

number mod_radix(number m)
{
	return mod_reduce(num_sub(num(0), m), m);
}

bool mod_root(number *root, number a, number m)
{
	BIGNUM *r = BN_mod_sqrt(scratch(), to_bignum(a), to_bignum(m),
				bignum_context());

	if (r)
		*root = from_bignum(r);
	return r;
}
