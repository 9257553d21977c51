// SPDX-License-Identifier: GPL-2.0 OR MIT
/* From a hash's number to its mode, by direct calls. */
#include "hash/hasher.h"

#include "blake2/blake2.h"
#include "keccak/keccak.h"
#include "md5/md5.h"
#include "sha1/sha1.h"
#include "sha2/sha2.h"

#define HASH(family, state, digest_size, block_size)           \
	{                                                      \
		WEFT_FAMILY_##family, digest_size, block_size, \
			sizeof(struct weft_##state##_state)    \
	}
#define SPONGE(digest_size, bits) \
	HASH(KECCAK, keccak, digest_size, WEFT_KECCAK_RATE(bits))

static const struct weft_hash_info hashes[] = {
	[WEFT_SHA224] = HASH(SHA256, sha256, 28, 64),
	[WEFT_SHA256] = HASH(SHA256, sha256, 32, 64),
	[WEFT_SHA384] = HASH(SHA512, sha512, 48, 128),
	[WEFT_SHA512] = HASH(SHA512, sha512, 64, 128),
	[WEFT_SHA3_224] = SPONGE(28, 224),
	[WEFT_SHA3_256] = SPONGE(32, 256),
	[WEFT_SHA3_384] = SPONGE(48, 384),
	[WEFT_SHA3_512] = SPONGE(64, 512),
	[WEFT_SHAKE128] = SPONGE(32, 128),
	[WEFT_SHAKE256] = SPONGE(64, 256),
	[WEFT_BLAKE2S] = HASH(BLAKE2S, blake2s, 32, 64),
	[WEFT_BLAKE2B] = HASH(BLAKE2B, blake2b, 64, 128),
#ifdef WEFT_LEGACY_HASHES
	[WEFT_MD5] = HASH(MD5, sha256, 16, 64),
	[WEFT_SHA1] = HASH(SHA1, sha256, 20, 64),
#endif
};

const struct weft_hash_info *weft_hash_info(enum weft_hash_algorithm algorithm)
{
	if (!algorithm || (size_t)algorithm >= ARRAY_SIZE(hashes))
		return NULL;
	return &hashes[algorithm];
}

/* A case that calls weft_<mode>_<step>(). */
#define MODE_CASE(algorithms, mode, step, ...)     \
	case algorithms:                           \
		weft_##mode##_##step(__VA_ARGS__); \
		break;

#ifdef WEFT_LEGACY_HASHES
#define LEGACY_CASES(...)                     \
	MODE_CASE(WEFT_MD5, md5, __VA_ARGS__) \
	MODE_CASE(WEFT_SHA1, sha1, __VA_ARGS__)
#else
#define LEGACY_CASES(...)
#endif

#define MERKLE_DAMGARD_CASES(...)                                  \
	MODE_CASE(WEFT_SHA224... WEFT_SHA256, sha256, __VA_ARGS__) \
	MODE_CASE(WEFT_SHA384... WEFT_SHA512, sha512, __VA_ARGS__) \
	LEGACY_CASES(__VA_ARGS__)

#define BLAKE2_CASES(...)                             \
	MODE_CASE(WEFT_BLAKE2S, blake2s, __VA_ARGS__) \
	MODE_CASE(WEFT_BLAKE2B, blake2b, __VA_ARGS__)

static u8 sponge_suffix(enum weft_hash_algorithm algorithm)
{
	return weft_hash_is_shake(algorithm) ? WEFT_SHAKE_SUFFIX :
					       WEFT_SHA3_SUFFIX;
}

void weft_hasher_start(const struct weft_hasher *hasher, void *state,
		       const u8 *key, size_t key_len)
{
	switch (hasher->algorithm) {
		MERKLE_DAMGARD_CASES(start, state, hasher->digest_len)
		BLAKE2_CASES(start, state, hasher->digest_len, key, key_len)
	default:
		weft_keccak_start(state, hashes[hasher->algorithm].block_size,
				  sponge_suffix(hasher->algorithm));
	}
}

void weft_hasher_update(const struct weft_hasher *hasher, void *state,
			const u8 *data, size_t len)
{
	switch (hasher->algorithm) {
		MERKLE_DAMGARD_CASES(update, state, hasher->tier, data, len)
		BLAKE2_CASES(update, state, hasher->tier, data, len)
	default:
		weft_keccak_update(state, hasher->tier, data, len);
	}
}

void weft_hasher_finish(const struct weft_hasher *hasher, void *state,
			u8 *digest)
{
	size_t len = hasher->digest_len;

	switch (hasher->algorithm) {
		MERKLE_DAMGARD_CASES(finish, state, hasher->tier, digest, len)
		BLAKE2_CASES(finish, state, hasher->tier, digest, len)
	default:
		weft_keccak_finish(state, hasher->tier, digest, len);
	}
}

void weft_hasher_digest(const struct weft_hasher *hasher, u8 *digest,
			const u8 *data, size_t len)
{
	enum weft_tier tier = hasher->tier;
	size_t digest_len = hasher->digest_len;

	switch (hasher->algorithm) {
		MERKLE_DAMGARD_CASES(digest, tier, digest, digest_len, data,
				     len)
		BLAKE2_CASES(digest, tier, digest, digest_len, data, len)
	default:
		weft_keccak_digest(tier, hashes[hasher->algorithm].block_size,
				   sponge_suffix(hasher->algorithm), digest,
				   digest_len, data, len);
	}
}
