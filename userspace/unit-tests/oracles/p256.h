/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* P-256 without Weft. */
#ifndef UNIT_ORACLE_P256_H
#define UNIT_ORACLE_P256_H

#include "numbers.h"

#include <weft/p256.h>

/* Encoded as Weft takes them. */
struct point {
	u8 bytes[WEFT_P256_POINT_SIZE];
};

struct signature {
	u8 bytes[WEFT_P256_SIGNATURE_SIZE];
};

struct point point_of(u256 x, u256 y);
struct signature signature_of(u256 r, u256 s);

/* k * G, and u1 * G + u2 * q. Neither may be infinity. */
struct point oracle_p256_mul_base(u256 k);
struct point oracle_p256_combine(u256 u1, u256 u2, struct point q);

bool oracle_p256_on_curve(struct point point);
bool oracle_p256_decompress(struct point *point, u256 x, bool y_is_odd);

/* RFC 6979's candidate for k, after @rejected others. */
u256 oracle_ecdsa_nonce(enum weft_hash_algorithm hash, u256 d, u256 e,
			size_t rejected);
/* The leftmost 256 bits, mod n. */
u256 oracle_ecdsa_digest(const u8 *digest, size_t len);
struct signature oracle_ecdsa_sign(u256 d, u256 e, u256 k);
bool oracle_ecdsa_verify(struct point q, struct signature rs, const u8 *digest,
			 size_t len);

#endif
