/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Numbers under 2^256 as plain values, on OpenSSL's BIGNUM. */
#ifndef UNIT_ORACLE_NUMBERS_H
#define UNIT_ORACLE_NUMBERS_H

#include <openssl/bn.h>

#include "modular/number.h"
#include "template/test.h"

typedef struct weft_u256 u256;

/* The curves' primes and orders. */
extern const u256 prime_25519, order_25519, prime_p256, order_p256;

static inline u256 num(u64 value)
{
	return (u256){ { value } };
}

u256 num_power_of_two(size_t exponent);
u256 num_from_hex(const char *hex);
u256 num_from_le(const u8 bytes[U256_BYTES]);
u256 num_from_be(const u8 bytes[U256_BYTES]);
u8 *num_to_le(u8 bytes[U256_BYTES], u256 x);
u8 *num_to_be(u8 bytes[U256_BYTES], u256 x);

/* The bytes last as long as the enclosing block. */
#define LE_BYTES(x) num_to_le((u8[U256_BYTES]){}, x)
#define BE_BYTES(x) num_to_be((u8[U256_BYTES]){}, x)

/* These wrap around at 2^256. */
u256 num_add(u256 a, u256 b);
u256 num_sub(u256 a, u256 b);
u256 num_offset(u256 a, s64 offset);

bool num_less(u256 a, u256 b);
bool num_is_zero(u256 x);

#define assert_num_equal(a, b) \
	assert_memory_equal(BE_BYTES(a), BE_BYTES(b), U256_BYTES)

/* Operands may be any size, and results are under @m. */
u256 mod_reduce(u256 a, u256 m);
u256 mod_add(u256 a, u256 b, u256 m);
u256 mod_sub(u256 a, u256 b, u256 m);
u256 mod_mul(u256 a, u256 b, u256 m);
u256 mod_div(u256 a, u256 b, u256 m);
u256 mod_signed(s64 value, u256 m);
/* 2^256 mod m */
u256 mod_radix(u256 m);
bool mod_root(u256 *root, u256 a, u256 m);

/* For other oracles. A BIGNUM from here is reused a few calls later. */
BIGNUM *to_bignum(u256 x);
u256 from_bignum(const BIGNUM *x);
BN_CTX *bignum_context(void);

#endif
