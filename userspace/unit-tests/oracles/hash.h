/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Hashes, HMAC and HKDF without Weft. */
#ifndef UNIT_ORACLE_HASH_H
#define UNIT_ORACLE_HASH_H

#include "platform.h"

#include <weft/hash.h>

/* Only BLAKE2 takes a key. */
void oracle_hash(enum weft_hash_algorithm hash, u8 *digest, size_t digest_len,
		 const u8 *data, size_t len, const u8 *key, size_t key_len);

/* The whole digest of @prefix and then @data. */
void oracle_after_prefix(enum weft_hash_algorithm hash, u8 *digest,
			 const u8 *prefix, size_t prefix_len, const u8 *data,
			 size_t len);

/* Returns the length of @mac. */
size_t oracle_hmac(enum weft_hash_algorithm hash, u8 *mac, const u8 *data,
		   size_t len, const u8 *key, size_t key_len);

void oracle_hkdf_expand(enum weft_hash_algorithm hash, u8 *out, size_t len,
			const u8 *prk, size_t prk_len, const u8 *info,
			size_t info_len);

#endif
