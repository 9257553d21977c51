/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Numbers under 2^NUMBER_BITS as plain values, on OpenSSL's BIGNUM. */
#ifndef UNIT_ORACLE_NUMBERS_H
#define UNIT_ORACLE_NUMBERS_H

#include <openssl/bn.h>

#include "modular/number.h"
#include "template/test.h"

typedef struct weft_u256 u256;

/* The curves' primes and orders. */
extern const number prime_25519, order_25519, nist_prime, nist_order;

static inline number num(u64 value)
{
	return (number){ { value } };
}

number num_power_of_two(size_t exponent);
number num_from_hex(const char *hex);
number num_from_le(const u8 bytes[NUMBER_BYTES]);
number num_from_be(const u8 bytes[NUMBER_BYTES]);
u8 *num_to_le(u8 bytes[NUMBER_BYTES], number x);
u8 *num_to_be(u8 bytes[NUMBER_BYTES], number x);

/* The bytes last as long as the enclosing block. */
#define LE_BYTES(x) num_to_le((u8[NUMBER_BYTES]){}, x)
#define BE_BYTES(x) num_to_be((u8[NUMBER_BYTES]){}, x)

/* These wrap around at 2^NUMBER_BITS. */
number num_add(number a, number b);
number num_sub(number a, number b);
number num_offset(number a, s64 offset);

bool num_less(number a, number b);
bool num_is_zero(number x);

#define assert_num_equal(a, b) \
	assert_memory_equal(BE_BYTES(a), BE_BYTES(b), NUMBER_BYTES)

/* Operands may be any size, and results are under @m. */
number mod_reduce(number a, number m);
number mod_add(number a, number b, number m);
number mod_sub(number a, number b, number m);
number mod_mul(number a, number b, number m);
number mod_div(number a, number b, number m);
number mod_signed(s64 value, number m);
/* 2^NUMBER_BITS mod m */
number mod_radix(number m);
bool mod_root(number *root, number a, number m);

/* For other oracles. A BIGNUM from here is reused a few calls later. */
BIGNUM *to_bignum(number x);
number from_bignum(const BIGNUM *x);
BN_CTX *bignum_context(void);

#endif
