// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "numbers.h"

const u256 prime_25519 = U256(~0ULL >> 1, ~0ULL, ~0ULL, -19ULL);
const u256 order_25519 =
	U256(1ULL << 60, 0, 0x14def9dea2f79cd6, 0x5812631a5cf5d3ed);
const u256 prime_p256 = U256(0xffffffff00000001, 0, 0xffffffff, ~0ULL);
const u256 order_p256 =
	U256(~0ULL << 32, ~0ULL, 0xbce6faada7179e84, 0xf3b9cac2fc632551);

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

BIGNUM *to_bignum(u256 x)
{
	return BN_lebin2bn(LE_BYTES(x), U256_BYTES, scratch());
}

u256 from_bignum(const BIGNUM *x)
{
	u8 bytes[U256_BYTES];

	assert_int_equal(BN_bn2lebinpad(x, bytes, U256_BYTES), U256_BYTES);
	return num_from_le(bytes);
}

u256 num_power_of_two(size_t exponent)
{
	u256 x = {};

	x.limb[exponent / 64] = 1ULL << exponent % 64;
	return x;
}

u256 num_from_hex(const char *hex)
{
	BIGNUM *x = scratch();

	assert_int_equal(BN_hex2bn(&x, hex), strlen(hex));
	return from_bignum(x);
}

u256 num_from_le(const u8 bytes[U256_BYTES])
{
	u256 x;

	number_from_le(&x, bytes);
	return x;
}

u256 num_from_be(const u8 bytes[U256_BYTES])
{
	u256 x;

	number_from_be(&x, bytes);
	return x;
}

u8 *num_to_le(u8 bytes[U256_BYTES], u256 x)
{
	number_to_le(bytes, &x);
	return bytes;
}

u8 *num_to_be(u8 bytes[U256_BYTES], u256 x)
{
	number_to_be(bytes, &x);
	return bytes;
}

u256 num_add(u256 a, u256 b)
{
	__uint128_t sum = 0;

	for (size_t i = 0; i < ARRAY_SIZE(a.limb); i++) {
		sum = (sum >> 64) + a.limb[i] + b.limb[i];
		a.limb[i] = sum;
	}
	return a;
}

u256 num_sub(u256 a, u256 b)
{
	for (size_t i = 0; i < ARRAY_SIZE(b.limb); i++)
		b.limb[i] = ~b.limb[i];
	return num_add(num_add(a, b), num(1));
}

u256 num_offset(u256 a, s64 offset)
{
	return offset < 0 ? num_sub(a, num(-offset)) : num_add(a, num(offset));
}

bool num_less(u256 a, u256 b)
{
	return memcmp(BE_BYTES(a), BE_BYTES(b), U256_BYTES) < 0;
}

bool num_is_zero(u256 x)
{
	return num_less(x, num(1));
}

static u256 apply(typeof(BN_mod_add) *operation, u256 a, u256 b, u256 m)
{
	BIGNUM *r = scratch();

	assert_true(operation(r, to_bignum(a), to_bignum(b), to_bignum(m),
			      bignum_context()));
	return from_bignum(r);
}

u256 mod_reduce(u256 a, u256 m)
{
	return mod_add(a, num(0), m);
}

u256 mod_add(u256 a, u256 b, u256 m)
{
	return apply(BN_mod_add, a, b, m);
}

u256 mod_sub(u256 a, u256 b, u256 m)
{
	return apply(BN_mod_sub, a, b, m);
}

u256 mod_mul(u256 a, u256 b, u256 m)
{
	return apply(BN_mod_mul, a, b, m);
}

u256 mod_div(u256 a, u256 b, u256 m)
{
	BIGNUM *inverse = BN_mod_inverse(scratch(), to_bignum(b), to_bignum(m),
					 bignum_context());

	assert_non_null(inverse);
	return mod_mul(a, from_bignum(inverse), m);
}

u256 mod_signed(s64 value, u256 m)
{
	return num_offset(value < 0 ? m : num(0), value);
}

u256 mod_radix(u256 m)
{
	return mod_reduce(num_sub(num(0), m), m);
}

bool mod_root(u256 *root, u256 a, u256 m)
{
	BIGNUM *r = BN_mod_sqrt(scratch(), to_bignum(a), to_bignum(m),
				bignum_context());

	if (r)
		*root = from_bignum(r);
	return r;
}
