/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the tests know about each algorithm that Weft implements. */
#ifndef AFALG_ALGORITHMS_H
#define AFALG_ALGORITHMS_H

#include "testing.h"

#define MAX_KEY_SIZE 129
#define MAX_IV_SIZE 32

enum algorithm_type {
	SKCIPHER = 1 << 0,
	HASH = 1 << 1,
	AEAD = 1 << 2,
	CIPHERS = SKCIPHER | AEAD,
	ALL_TYPES = SKCIPHER | HASH | AEAD,
};

/* A key, and the size of the tags or digests that go with it. */
struct key {
	uint8_t bytes[MAX_KEY_SIZE + 1];
	size_t size, tag_size;
};

/* The inputs of one encryption or hash. */
struct plaintext {
	const struct key *key;
	const uint8_t *iv, *assoc, *text;
	size_t assoc_len, text_len;
};

/* Ends with 0. The first is the one that most tests use. */
typedef uint8_t size_list[8];

struct algorithm {
	const char *name; /* as in /proc/crypto */
	enum algorithm_type type;
	size_list key_sizes;
	size_list tag_sizes; /* or the size of the digest */
	size_list assoc_lens; /* authenticated bytes; empty allows any */
	size_t iv_size;
	size_t min_text_len;
	size_t inline_key_size; /* a key that comes as the first bytes of data */
	size_t assoc_iv_size; /* ends the associated data; not authenticated */

	/* AF_ALG reaches a cipher of single blocks only through ecb(). */
	size_t ecb_block_size;

	/* Of a hash, which takes any shorter key too; 0 if there is no limit. */
	size_t max_key_size;
	bool key_is_optional;

	/* Right answers come from libsodium, OpenSSL, or the kernel's C. */
	void (*library)(uint8_t *out, const struct plaintext *in);
	const char *openssl_mac, *openssl_digest;
	const char *generic_driver;
	const char *lib_driver; /* what newer kernels have in its place */
};

/* Ends with an empty row. */
extern const struct algorithm hash_algorithms[];

void ask_openssl(const struct algorithm *alg, uint8_t *out,
		 const struct plaintext *in);

/* The one of its two drivers that this kernel has. */
const char *oracle_driver(const struct algorithm *alg);

/* Writes the ciphertext and the tag, or the digest, without Weft. */
void ask_oracle(const struct algorithm *alg, uint8_t *out,
		const struct plaintext *in);

size_t sizes_count(const size_list sizes);
bool sizes_have(const size_list sizes, size_t size);

/* Returns NULL if the table has no such row. */
const struct algorithm *algorithm_find(const char *name);

#endif
