/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the tests know about each algorithm that Weft implements. */
#ifndef AFALG_ALGORITHMS_H
#define AFALG_ALGORITHMS_H

#include "testing.h"

#define MAX_KEY_SIZE 64
#define MAX_IV_SIZE 32

enum algorithm_type {
	SKCIPHER = 1 << 0,
	HASH = 1 << 1,
	AEAD = 1 << 2,
	CIPHERS = SKCIPHER | AEAD,
	ALL_TYPES = SKCIPHER | HASH | AEAD,
};

/* The inputs of one encryption or hash. */
struct plaintext {
	const uint8_t *key, *iv, *assoc, *text;
	size_t assoc_len, text_len;
};

struct algorithm {
	const char *name; /* as in /proc/crypto */
	enum algorithm_type type;
	size_t key_size, iv_size;
	size_t tag_size; /* or the size of the digest */
	size_t inline_key_size; /* a key that comes as the first bytes of data */
	size_t assoc_iv_size; /* ends the associated data; not authenticated */

	/* Writes the ciphertext and the tag, or the digest, without Weft. */
	void (*oracle)(uint8_t *out, const struct plaintext *in);
};

/* Returns NULL if the table has no such row. */
const struct algorithm *algorithm_find(const char *name);

#endif
