/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The examples of the curve that is being tested. */
#ifndef UNIT_NIST_EXAMPLES_H
#define UNIT_NIST_EXAMPLES_H

#include "examples.h"

#include <weft/hash.h>

/* Its digest is as long as a number. */
#define FULL_HASH (NUMBER_BITS == 256 ? WEFT_SHA256 : WEFT_SHA384)

extern const struct exchange_example rfc5903_exchange;

extern const char rfc6979_private_key[], rfc6979_public_key[];

extern const struct ecdsa_example {
	enum weft_hash_algorithm hash;
	const char *text, *signature;
} rfc6979_signatures[];

/* Its y + p is still a number. */
extern const struct small_y_point {
	const char *x;
	u64 y;
} small_y_point;

#endif
