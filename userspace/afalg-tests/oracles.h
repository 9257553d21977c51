/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Right answers, from libsodium, OpenSSL or the kernel's plain C. */
#ifndef AFALG_ORACLES_H
#define AFALG_ORACLES_H

#include "catalogue/algorithm.h"
#include "testing.h"

#define MAX_KEY_SIZE 129
#define MAX_MAC_KEY_SIZE 64
#define MAX_IV_SIZE 32

/* A key, and the size of the tags or digests that go with it. */
struct key {
	uint8_t bytes[MAX_KEY_SIZE + 1];
	size_t size, tag_size;
	uint8_t mac_key[MAX_MAC_KEY_SIZE]; /* of CBC with HMAC */
};

/* The inputs of one encryption or hash. */
struct plaintext {
	const struct key *key;
	const uint8_t *iv, *assoc, *text;
	size_t assoc_len, text_len;
};

typedef void oracle_t(uint8_t *out, const struct plaintext *in);

struct oracle {
	const char *algorithm;
	oracle_t *call;
};

/* In any file: @function gives the answers for that row of the catalogue. */
#define ORACLE(algorithm, function)                                  \
	static const struct oracle function##_oracle = { algorithm,  \
							 function }; \
	static const struct oracle *const function##_entry           \
		__attribute__((used, section("oracles"))) = &function##_oracle

/* The kernel's driver that gives the answers, or NULL if a library does. */
const char *oracle_driver(const struct algorithm *alg);

/* Writes the ciphertext and the tag, or the digest, without Weft. */
void ask_oracle(const struct algorithm *alg, uint8_t *out,
		const struct plaintext *in);

#endif
