/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The standards' examples, in hexadecimal. Lists end with an empty row. */
#ifndef UNIT_CURVE_EXAMPLES_H
#define UNIT_CURVE_EXAMPLES_H

#include "template/sample.h"

/* The bytes last as long as the enclosing block. */
#define HEX(size, hex) decode_hex((u8[size]){}, size, hex)

static inline u8 *decode_hex(u8 *bytes, size_t size, const char *hex)
{
	from_hex(bytes, size, hex);
	return bytes;
}

struct exchange_example {
	const char *private_keys[2], *public_keys[2], *shared;
};

extern const struct exchange_example rfc7748_exchange;

extern const struct x25519_example {
	const char *scalar, *u, *product;
} rfc7748_products[];

extern const char rfc7748_after_1[], rfc7748_after_1000[];

extern const struct ed25519_example {
	const char *seed, *public_key, *message, *signature;
} rfc8032_signatures[];

#endif
