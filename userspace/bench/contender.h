/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What Weft and each peer offer to the benchmark. */
#ifndef BENCH_CONTENDER_H
#define BENCH_CONTENDER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CHACHA_KEY_LEN 32
#define MAX_KEY_LEN 64
#define NONCE_SIZE 12
#define BLOCK_LEN 16
#define IV_SIZE 32
#define AD_SIZE 16
#define TAG_SIZE 16
/* HMAC's, which follows the longest key of AES. */
#define MAC_KEY_LEN 32
/* What that HMAC takes before the text: the associated data and the IV. */
#define HEADER_LEN (AD_SIZE + BLOCK_LEN)
/* That of every hash here but SHA-512. */
#define DIGEST_LEN 32
#define SHA512_DIGEST_LEN 64
#define MAX_TAG_LEN MAX_POINT_LEN
/* Messages in a multi-buffer call, which fill the lanes of every tier. */
#define BATCH 16
/* That of a private key, a shared secret, and a public key on Curve25519. */
#define CURVE_LEN 32
/* A point is x and then y, and an ECDSA signature r and then s. */
#define P256_POINT_LEN 64
#define SIGNATURE_LEN 64
#define P384_LEN 48
#define MAX_POINT_LEN (2 * P384_LEN)

enum operation {
	OP_CHACHA20,
	OP_XCHACHA12,
	OP_POLY1305,
	OP_CHACHA20POLY1305_SEAL,
	OP_CHACHA20POLY1305_OPEN,
	OP_AES_CTR,
	OP_AES_XTS_ENCRYPT,
	OP_AES_XTS_DECRYPT,
	OP_AES_GCM_SEAL,
	OP_AES_GCM_OPEN,
	OP_AES_CBC_ENCRYPT,
	OP_AES_CBC_DECRYPT,
	OP_AES_CTS_ENCRYPT,
	OP_AES_CTS_DECRYPT,
	OP_AES_ESSIV_ENCRYPT,
	OP_AES_ESSIV_DECRYPT,
	OP_AES_CMAC,
	OP_AES_CCM_SEAL,
	OP_AES_CCM_OPEN,
	OP_CBC_SHA1_SEAL,
	OP_CBC_SHA1_OPEN,
	OP_CBC_SHA256_SEAL,
	OP_CBC_SHA256_OPEN,
	OP_CBC_SHA512_SEAL,
	OP_CBC_SHA512_OPEN,
	OP_SHA256,
	OP_SHA256_MANY,
	OP_SHA512,
	OP_SHA512_MANY,
	OP_SHA3_256,
	OP_BLAKE2S,
	OP_BLAKE2B,
	OP_X25519_KEYGEN,
	OP_X25519,
	OP_ED25519_KEYGEN,
	OP_ED25519_SIGN,
	OP_ED25519_VERIFY,
	OP_P256_KEYGEN,
	OP_P256_ECDH,
	OP_P256_SIGN,
	OP_P256_VERIFY,
	OP_P384_KEYGEN,
	OP_P384_ECDH,
	OP_P384_SIGN,
	OP_P384_VERIFY,
};

/* Messages of one length, and room for their digests, end to end. */
struct batch {
	const uint8_t *messages[BATCH];
	uint8_t digests[BATCH * MAX_TAG_LEN];
};

/*
 * One message. Every cipher works in place, as under IPsec, and since ring has
 * no other way. A tag or digest that is computed goes right after the text, as
 * does a public key, a shared secret or a signature.
 */
struct job {
	uint8_t *text; /* after room for a header */
	size_t len;
	/* CBC with HMAC opens to here, since in place it could do so only once. */
	uint8_t *opened;
	/* The tag or signature to check. */
	const uint8_t *tag;
	const uint8_t *key;
	/* Where there is a choice. For XTS, that of both keys. */
	size_t key_len;
	const uint8_t *ad;
	/*
	 * In the kernel's layout. It starts with eight zeroes, since libjade
	 * takes no block counter and Linux's library only a 64-bit nonce.
	 */
	const uint8_t *iv;
	/* The other side's, to agree with or to verify by. */
	const uint8_t *public_key;
	/* The text's digest, as long as the key, which ECDSA signs. */
	const uint8_t *digest;
	/* For a multi-buffer operation, in place of the text and its digest. */
	struct batch *batch;
};

static inline const uint8_t *job_nonce(const struct job *job)
{
	return job->iv + sizeof(uint32_t);
}

static inline const uint8_t *job_mac_key(const struct job *job)
{
	return job->key + MAX_KEY_LEN - MAC_KEY_LEN;
}

/* For a call that overwrites it. */
#define job_iv_copy(job) \
	__builtin_memcpy((uint8_t[BLOCK_LEN]){}, (job)->iv, BLOCK_LEN)

static inline uint8_t *job_tag_out(const struct job *job)
{
	return job->text + job->len;
}

/* For an API that wants the tag to check after the text. */
static inline void job_append_tag(const struct job *job)
{
	__builtin_memcpy(job_tag_out(job), job->tag, TAG_SIZE);
}

/* One way to do an operation. Of a library's several, the fastest counts. */
struct entry_point {
	enum operation operation;
	bool (*run)(const struct job *job);
	/*
	 * Optional. Expands the job's key for run(). False if run() has no keys
	 * of that size, or needs more than this CPU has.
	 */
	bool (*set_key)(const struct job *job);
};

/* The rows of a contender whose functions have these names. */
/* clang-format off */
#define GCM_ENTRY_POINTS					\
	{ OP_AES_GCM_SEAL, gcm_seal, gcm_set_key },		\
	{ OP_AES_GCM_OPEN, gcm_open, gcm_set_key }

#define AES_ENTRY_POINTS					\
	{ OP_AES_CTR, ctr, ctr_set_key },			\
	{ OP_AES_XTS_ENCRYPT, xts_encrypt, xts_set_key },	\
	{ OP_AES_XTS_DECRYPT, xts_decrypt, xts_set_key },	\
	GCM_ENTRY_POINTS

#define CBC_HMAC_ENTRY_POINTS(HASH, set_key)			\
	{ OP_CBC_##HASH##_SEAL, cbc_hmac_seal, set_key },	\
	{ OP_CBC_##HASH##_OPEN, cbc_hmac_open, set_key }

#define CHAIN_ENTRY_POINTS					\
	{ OP_AES_CBC_ENCRYPT, cbc_encrypt, cbc_set_key },	\
	{ OP_AES_CBC_DECRYPT, cbc_decrypt, cbc_set_key },	\
	{ OP_AES_CMAC, cmac, cmac_set_key },			\
	{ OP_AES_CCM_SEAL, ccm_seal, ccm_set_key },		\
	{ OP_AES_CCM_OPEN, ccm_open, ccm_set_key },		\
	CBC_HMAC_ENTRY_POINTS(SHA1, cbc_sha1_set_key),		\
	CBC_HMAC_ENTRY_POINTS(SHA256, cbc_sha256_set_key),	\
	CBC_HMAC_ENTRY_POINTS(SHA512, cbc_sha512_set_key)

#define CTS_ENTRY_POINTS					\
	{ OP_AES_CTS_ENCRYPT, cts_encrypt, cbc_set_key },	\
	{ OP_AES_CTS_DECRYPT, cts_decrypt, cbc_set_key }

#define ESSIV_ENTRY_POINTS					\
	{ OP_AES_ESSIV_ENCRYPT, essiv_encrypt, essiv_set_key },	\
	{ OP_AES_ESSIV_DECRYPT, essiv_decrypt, essiv_set_key }

#define SHA2_ENTRY_POINTS					\
	{ OP_SHA256, sha256_digest },				\
	{ OP_SHA512, sha512_digest }

#define HASH_ENTRY_POINTS					\
	SHA2_ENTRY_POINTS,					\
	{ OP_SHA3_256, sha3_256_digest },			\
	{ OP_BLAKE2S, blake2s_digest },				\
	{ OP_BLAKE2B, blake2b_digest }

#define X25519_ENTRY_POINTS					\
	{ OP_X25519_KEYGEN, x25519_keygen },			\
	{ OP_X25519, x25519_agree }

#define ED25519_ENTRY_POINTS					\
	{ OP_ED25519_KEYGEN, ed25519_keygen },			\
	{ OP_ED25519_SIGN, ed25519_sign, ed25519_set_key },	\
	{ OP_ED25519_VERIFY, ed25519_verify }

#define NIST_ENTRY_POINTS(curve, prefix, sign_set_key)		\
	{ OP_##curve##_KEYGEN, prefix##_keygen },		\
	{ OP_##curve##_ECDH, prefix##_agree },			\
	{ OP_##curve##_SIGN, prefix##_sign, sign_set_key },	\
	{ OP_##curve##_VERIFY, prefix##_verify }
/* clang-format on */

static inline bool set_key_for(const struct entry_point *entry,
			       const struct job *job)
{
	return !entry->set_key || entry->set_key(job);
}

struct contender {
	const char *name;
	/* For a build of Linux's code: the tier that it is up against. */
	const char *tier;
	/* It needs more of the CPU than that tier does. */
	bool needs_more;
	/* Optional. Called once, with the jobs' key; false if it cannot run. */
	bool (*set_up)(const uint8_t *key);
	/* Ends with an empty row. */
	const struct entry_point *entry_points;
};

static inline const struct entry_point *
find_entry_point(const struct contender *contender, enum operation operation)
{
	for (const struct entry_point *entry = contender->entry_points;
	     entry->run; entry++)
		if (entry->operation == operation)
			return entry;
	return NULL;
}

/* Each peer is a shared object that exports only this. */
extern const struct contender peer __attribute__((visibility("default")));

extern const struct contender weft;

/* Weft's tiers count up from 0. Past the last, the name is NULL. */
const char *tier_name(int tier);
int tier_named(const char *name);
/* A bit for each tier in which this CPU runs @operation. */
unsigned int tiers_of(enum operation operation);
/* The one of them that the module would choose. */
int best_tier(enum operation operation);
/* Makes Weft's exported functions run @operation in @tier. */
void use_tier(enum operation operation, int tier);
/* The tier whose peers it has, if it only adds instructions to that. */
int base_tier(int tier);

#endif
