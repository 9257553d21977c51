/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* P-256 or P-384 without Weft. */
#ifndef UNIT_ORACLE_NIST_H
#define UNIT_ORACLE_NIST_H

#include "numbers.h"

#include <weft/hash.h>

/* Encoded as Weft takes them. */
struct point {
	u8 bytes[2 * NUMBER_BYTES];
};

struct signature {
	u8 bytes[2 * NUMBER_BYTES];
};

struct point point_of(number x, number y);
struct signature signature_of(number r, number s);

/* k * G, and u1 * G + u2 * q. Neither may be infinity. */
struct point oracle_nist_mul_base(number k);
struct point oracle_nist_combine(number u1, number u2, struct point q);

bool oracle_nist_on_curve(struct point point);
bool oracle_nist_decompress(struct point *point, number x, bool y_is_odd);

/* RFC 6979's candidate for k, after @rejected others. */
number oracle_ecdsa_nonce(enum weft_hash_algorithm hash, number d, number e,
			  size_t rejected);
/* The leftmost bits, mod n. */
number oracle_ecdsa_digest(const u8 *digest, size_t len);
struct signature oracle_ecdsa_sign(number d, number e, number k);
bool oracle_ecdsa_verify(struct point q, struct signature rs, const u8 *digest,
			 size_t len);

#endif
