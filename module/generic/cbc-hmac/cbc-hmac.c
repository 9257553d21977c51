// SPDX-License-Identifier: GPL-2.0 OR MIT
/* CBC with HMAC: which hash runs, and how it follows the cipher. */
#include "cbc-hmac/cbc-hmac.h"

#include "block-hash/bytes.h"
#include "cbc-hmac/interleaved.h"
#include "hash/hmac.h"
#include "sha1/sha1.h"
#include "sha2/sha2.h"
#include "tag.h"
#include "text.h"

#ifdef WEFT_LEGACY_HASHES
#define SHA1_CASE(step, ...)                     \
	case WEFT_SHA1:                          \
		step(sha1, sha256, __VA_ARGS__); \
		break;
#else
#define SHA1_CASE(...)
#endif

/* Runs step(its mode, its state's member, ...) for @hash. */
#define for_hash(hash, step, ...)                          \
	do {                                               \
		switch (hash) {                            \
			SHA1_CASE(step, __VA_ARGS__)       \
		case WEFT_SHA256:                          \
			step(sha256, sha256, __VA_ARGS__); \
			break;                             \
		default:                                   \
			step(sha512, sha512, __VA_ARGS__); \
		}                                          \
	} while (0)

void weft_cbc_hmac_expand_mac_key(enum weft_tier hash_tier,
				  struct weft_aes_cbc_hmac_key *key,
				  enum weft_hash_algorithm hash,
				  const u8 *bytes, size_t len)
{
	const struct weft_hasher hasher = { hash, hash_tier,
					    weft_hash_info(hash)->digest_size };

	/* The key before may have had a longer state. */
	memzero_explicit(&key->inner, sizeof(key->inner));
	memzero_explicit(&key->outer, sizeof(key->outer));
	weft_hasher_hmac_start(&hasher, &key->inner, &key->outer, bytes, len);
	key->hash = hash;
}

/* After the key's block, the buffer is empty. */
#define copy_state(mode, member, to, from)              \
	hash_copy_words(&(to)->member, &(from)->member, \
			offsetof(typeof((to)->member), buffer))

void weft_cbc_hmac_start(struct weft_cbc_hmac_stream *stream,
			 const struct weft_cbc_hmac_params *params,
			 const u8 iv[WEFT_AES_BLOCK_SIZE])
{
	for_hash(params->key->hash, copy_state, &stream->inner,
		 &params->key->inner);
	memcpy(stream->chain, iv, WEFT_AES_BLOCK_SIZE);
	stream->params = params;
}

#define update(mode, member, state, ...) \
	weft_##mode##_update(&(state)->member, __VA_ARGS__)

noinline void weft_cbc_hmac_absorb(struct weft_cbc_hmac_stream *stream,
				   const u8 *data, size_t len)
{
	const struct weft_cbc_hmac_params *params = stream->params;

	for_hash(params->key->hash, update, &stream->inner, params->tiers.hash,
		 data, len);
}

#define TIERS_WITH_sha1 WEFT_SHA1_NATIVE_TIERS
#define TIERS_WITH_sha256 WEFT_SHA256_NATIVE_TIERS
#define TIERS_WITH_sha512 WEFT_SHA512_NATIVE_TIERS

/* A build with no tier for it lacks the function. */
#define interleave(mode, member, taken, state, ...)                       \
	((taken) = (0 TIERS_WITH_##mode(TIER_BIT)) ?                      \
			   weft_cbc_##mode##_interleave(&(state)->member, \
							__VA_ARGS__) :    \
			   0)

/* As weft_cbc_hmac_encrypt(), for up to a section. */
static __always_inline size_t encrypt_section(
	struct weft_cbc_hmac_stream *stream, u8 *dst, const u8 *src, size_t len)
{
	const struct weft_cbc_hmac_params *params = stream->params;
	const struct weft_cbc_params cipher =
		weft_cbc_hmac_cipher(params, false);
	const struct weft_cbc_hash_job job = { params->tiers.interleaved,
					       &params->key->cipher.forward,
					       stream->chain };
	size_t taken = 0;

	if (job.tier != WEFT_TIER_generic && len >= WEFT_CBC_HASH_MIN_BYTES)
		for_hash(params->key->hash, interleave, taken, &stream->inner,
			 &job, dst, src, len);
	if (!taken)
		weft_cbc_crypt(&cipher, stream->chain, dst, src, len);
	return taken;
}

noinline size_t weft_cbc_hmac_encrypt(struct weft_cbc_hmac_stream *stream,
				      u8 *dst, const u8 *src, size_t len)
{
	for (size_t at = 0;; at += WEFT_SECTION_BYTES) {
		size_t part = min_t(size_t, len - at, WEFT_SECTION_BYTES);
		size_t taken =
			encrypt_section(stream, dst + at, src + at, part);

		if (part == len - at)
			return at + taken;
		weft_cbc_hmac_absorb(stream, dst + at + taken, part - taken);
	}
}

#define hmac_finish(mode, member, state, key, ...)                        \
	weft_##mode##_hmac_finish(&(state)->member, &(key)->outer.member, \
				  __VA_ARGS__)

static __always_inline void finish(struct weft_cbc_hmac_stream *stream,
				   const u8 *data, size_t len, u8 *mac)
{
	const struct weft_cbc_hmac_params *params = stream->params;
	const struct weft_aes_cbc_hmac_key *key = params->key;

	if (params->trailer_len) {
		weft_cbc_hmac_absorb(stream, data, len);
		data = params->trailer;
		len = params->trailer_len;
	}
	for_hash(key->hash, hmac_finish, &stream->inner, key,
		 params->tiers.hash, mac,
		 weft_hash_info(key->hash)->digest_size, data, len);
}

void weft_cbc_hmac_tag(struct weft_cbc_hmac_stream *stream, const u8 *data,
		       size_t len, u8 *tag)
{
	u8 mac[WEFT_HASH_MAX_DIGEST_SIZE] __no_auto_init;

	finish(stream, data, len, mac);
	hash_copy(tag, mac, stream->params->tag_len);
	hash_clear(mac, sizeof(mac));
}

int weft_cbc_hmac_verify(struct weft_cbc_hmac_stream *stream, const u8 *data,
			 size_t len, const u8 *tag)
{
	u8 mac[WEFT_HASH_MAX_DIGEST_SIZE] __no_auto_init;
	int err;

	finish(stream, data, len, mac);
	err = tag_verdict(mac, tag, stream->params->tag_len);
	hash_clear(mac, sizeof(mac));
	return err;
}
