/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * One set of calls for every hash. The caller owns the state, and the best tier
 * is chosen inside. No function here sleeps or allocates, and one that fails
 * has written nothing.
 *
 * A digest may overlap its message, except in weft_hash_many(). A buffer that
 * overlaps the context, or a length that wraps the address space, gives
 * -EINVAL.
 */
#ifndef _WEFT_HASH_H
#define _WEFT_HASH_H

#include <weft/hash-states.h>

/* Of every hash but SHAKE, which has no limit. */
#define WEFT_HASH_MAX_DIGEST_SIZE 64

struct scatterlist;

/**
 * enum weft_hash_algorithm - a hash, and the digest lengths that it takes
 * @WEFT_SHA224: FIPS 180-4; 28 bytes
 * @WEFT_SHA256: 32 bytes
 * @WEFT_SHA384: 48 bytes
 * @WEFT_SHA512: 64 bytes
 * @WEFT_SHA3_224: FIPS 202; 28 bytes
 * @WEFT_SHA3_256: 32 bytes
 * @WEFT_SHA3_384: 48 bytes
 * @WEFT_SHA3_512: 64 bytes
 * @WEFT_SHAKE128: any length
 * @WEFT_SHAKE256: any length
 * @WEFT_BLAKE2S: RFC 7693; 1 to 32 bytes, and a key of up to 32
 * @WEFT_BLAKE2B: 1 to 64 bytes, and a key of up to 64
 * @WEFT_MD5: RFC 1321; 16 bytes. Broken, and only for old formats.
 * @WEFT_SHA1: FIPS 180-4; 20 bytes. The same.
 *
 * To a build with WEFT_LEGACY_HASHES=n, the last two are unknown.
 */
enum weft_hash_algorithm {
	WEFT_SHA224 = 1,
	WEFT_SHA256,
	WEFT_SHA384,
	WEFT_SHA512,
	WEFT_SHA3_224,
	WEFT_SHA3_256,
	WEFT_SHA3_384,
	WEFT_SHA3_512,
	WEFT_SHAKE128,
	WEFT_SHAKE256,
	WEFT_BLAKE2S,
	WEFT_BLAKE2B,
	WEFT_MD5,
	WEFT_SHA1,
};

/**
 * struct weft_hash_ctx - a hash in progress
 *
 * A copy goes on from the same point. One that is abandoned is its owner's to
 * erase.
 */
struct weft_hash_ctx {
	/* private: */
	union weft_hash_state state;
	size_t digest_len;
	enum weft_hash_algorithm algorithm;
};

/**
 * weft_hash_digest_size() - the length of a hash's digest
 * @algorithm: the hash
 *
 * Context: Any.
 * Return: That; BLAKE2's longest; twice SHAKE's security level; or 0 for an
 * unknown algorithm.
 */
size_t weft_hash_digest_size(enum weft_hash_algorithm algorithm);

/**
 * weft_hash_block_size() - the length of a hash's block
 * @algorithm: the hash
 *
 * Context: Any.
 * Return: That, or 0 for an unknown algorithm.
 */
size_t weft_hash_block_size(enum weft_hash_algorithm algorithm);

/**
 * weft_hash() - hash a buffer
 * @algorithm: the hash
 * @digest: receives @digest_len bytes
 * @digest_len: as @algorithm says
 * @data: the message
 * @len: any length
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for an unknown algorithm or a wrong size.
 */
int __must_check weft_hash(enum weft_hash_algorithm algorithm, u8 *digest,
			   size_t digest_len, const u8 *data, size_t len);

/**
 * weft_hash_init() - start a hash
 * @ctx: receives its state
 * @algorithm: the hash
 * @digest_len: as @algorithm says
 * @key: BLAKE2's key, or NULL
 * @key_len: 0, or for BLAKE2 as @algorithm says
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for an unknown algorithm or a wrong size.
 */
int __must_check weft_hash_init(struct weft_hash_ctx *ctx,
				enum weft_hash_algorithm algorithm,
				size_t digest_len, const u8 *key,
				size_t key_len);

/**
 * weft_hash_update() - add a buffer to the message
 * @ctx: from weft_hash_init()
 * @data: the bytes
 * @len: any length
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL if @ctx is zeroed or finished.
 */
int weft_hash_update(struct weft_hash_ctx *ctx, const u8 *data, size_t len);

/**
 * weft_hash_update_sg() - add a scatterlist to the message
 * @ctx: from weft_hash_init()
 * @data: the bytes
 * @len: any length
 *
 * Context: Any but NMI.
 * Return: As weft_hash_update(), and -EINVAL for a list that is too short.
 */
int __must_check weft_hash_update_sg(struct weft_hash_ctx *ctx,
				     struct scatterlist *data, size_t len);

/**
 * weft_hash_final() - finish a hash, and erase its state
 * @ctx: from weft_hash_init()
 * @digest: receives @digest_len bytes
 * @digest_len: the one that weft_hash_init() was given
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for another length, or if @ctx is zeroed or finished.
 */
int __must_check weft_hash_final(struct weft_hash_ctx *ctx, u8 *digest,
				 size_t digest_len);

/**
 * weft_hash_many() - hash messages of one length, side by side if that pays
 * @algorithm: the hash
 * @digests: receives them, one after another. To overlap a message, or the
 *	array of them, is -EINVAL.
 * @digests_len: @count times a length that @algorithm takes
 * @prefix: what every message starts with, such as a salt, or NULL
 * @prefix_len: any length
 * @messages: what follows it in each
 * @count: any number
 * @len: of each of @messages
 *
 * SHA-2 takes several messages at once. The other hashes take them in turn.
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for an unknown algorithm or a wrong size.
 */
int __must_check weft_hash_many(enum weft_hash_algorithm algorithm, u8 *digests,
				size_t digests_len, const u8 *prefix,
				size_t prefix_len, const u8 *const messages[],
				size_t count, size_t len);

#endif /* _WEFT_HASH_H */
