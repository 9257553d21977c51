// SPDX-License-Identifier: GPL-2.0 OR MIT
/* CBC: ESSIV's key and IV, and ciphertext stealing. */
#include "aes/cbc.h"

#include "aes/pieces.h"
#include "block-hash/bytes.h"
#include "sha2/sha2.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

void weft_cbc_expand_essiv_key(enum weft_tier tier, enum weft_tier hash_tier,
			       struct weft_aes_essiv_key *key, const u8 *bytes,
			       size_t len)
{
	u8 salt[WEFT_AES_256_KEY_SIZE] __no_auto_init;

	weft_aes_expand_key(tier, &key->data.forward, &key->data.inverse, bytes,
			    len);
	weft_sha256_digest(hash_tier, salt, sizeof(salt), bytes, len);
	weft_aes_expand_key(tier, &key->sector, NULL, salt, sizeof(salt));
	memzero_explicit(salt, sizeof(salt));
}

static __always_inline const struct weft_aes_schedule *
schedule_of(const struct weft_cbc_params *params)
{
	return params->decrypting ? &params->key->inverse :
				    &params->key->forward;
}

void weft_cbc_stream_start(struct weft_cbc_stream *stream,
			   const struct weft_cbc_params *params,
			   const u8 iv[WEFT_AES_BLOCK_SIZE])
{
	weft_simd_init(&stream->simd, params->tier);
	stream->schedule = schedule_of(params);
	stream->decrypting = params->decrypting;

	/* It takes none of the room, so that a 4 KiB sector is one section. */
	if (params->iv_key)
		call_aes_core(weft_simd_reserve(&stream->simd, BLOCK),
			      aes_cipher, params->iv_key, stream->chain, iv);
	else
		memcpy(stream->chain, iv, BLOCK);
}

void weft_cbc_stream_update(struct weft_cbc_stream *stream, u8 *dst,
			    const u8 *src, size_t size)
{
	struct text text = { dst, src, size };
	struct weft_simd *simd = &stream->simd;

	while (text.len) {
		size_t len = aes_take_blocks(simd, text.len);

		if (stream->decrypting)
			call_aes_core(simd->tier, cbc_decrypt, stream->schedule,
				      text.dst, text.src, len, stream->chain);
		else
			call_aes_core(simd->tier, cbc_encrypt, stream->schedule,
				      text.dst, text.src, len, stream->chain);
		text_advance(&text, len);
	}
}

/*
 * Stealing is plain CBC of the message padded with zeroes, whose last two blocks
 * then change places and are cut to length. What is cut off shows in the other.
 */
void weft_cbc_stream_steal(struct weft_cbc_stream *stream, u8 *dst,
			   const u8 *src, size_t len)
{
	u8 blocks[2 * BLOCK] __no_auto_init, *second = blocks + BLOCK;

	if (stream->decrypting) {
		aes_take_short(&stream->simd, BLOCK);
		call_aes_core(stream->simd.tier, aes_inverse_cipher,
			      stream->schedule, blocks, src);
		hash_copy(blocks, src + BLOCK, len - BLOCK);
		memcpy(second, src, BLOCK);
		weft_cbc_stream_update(stream, blocks, blocks, sizeof(blocks));
		hash_copy(dst, blocks, len);
	} else {
		hash_clear(second, BLOCK);
		hash_copy(blocks, src, len);
		weft_cbc_stream_update(stream, blocks, blocks, sizeof(blocks));
		memcpy(dst, second, BLOCK);
		hash_copy(dst + BLOCK, blocks, len - BLOCK);
	}
	hash_clear(blocks, sizeof(blocks));
}

void weft_cbc_stream_finish(struct weft_cbc_stream *stream,
			    u8 iv[WEFT_AES_BLOCK_SIZE])
{
	weft_simd_close(&stream->simd);
	memcpy(iv, stream->chain, BLOCK);
	memzero_explicit(stream->chain, BLOCK);
}

static noinline void crypt_as_stream(const struct weft_cbc_params *params,
				     enum weft_tier tier, u8 *iv, u8 *dst,
				     const u8 *src, size_t len)
{
	struct weft_cbc_stream stream __no_auto_init;
	struct weft_cbc_params in_tier = *params;

	in_tier.tier = tier;
	weft_cbc_stream_start(&stream, &in_tier, iv);
	weft_cbc_stream_piece(&stream, (struct text){ dst, src, len },
			      weft_cbc_stealing_bytes(params, len));
	weft_cbc_stream_finish(&stream, iv);
}

void weft_cbc_crypt(const struct weft_cbc_params *params,
		    u8 iv[WEFT_AES_BLOCK_SIZE], u8 *dst, const u8 *src,
		    size_t len)
{
	const enum weft_tier tier = params->tier;
	struct weft_simd_guard guard __no_auto_init;
	u8 chain[BLOCK] __no_auto_init;

	if (unlikely(!len || len > WEFT_SECTION_BYTES || params->steals ||
		     tier == WEFT_TIER_generic)) {
		crypt_as_stream(params, tier, iv, dst, src, len);
		return;
	}

	/* Early, since a vector cannot be loaded from it until it retires. */
	if (!params->iv_key)
		memcpy(chain, iv, BLOCK);
	if (unlikely(!weft_simd_begin(&guard, tier))) {
		crypt_as_stream(params, WEFT_TIER_generic, iv, dst, src, len);
	} else {
		if (params->iv_key)
			call_aes_simd_core(tier, aes_cipher, params->iv_key,
					   chain, iv);
		if (params->decrypting)
			call_aes_simd_core(tier, cbc_decrypt,
					   &params->key->inverse, dst, src, len,
					   chain);
		else
			call_aes_simd_core(tier, cbc_encrypt,
					   &params->key->forward, dst, src, len,
					   chain);
		weft_simd_leave(&guard, tier);
		memcpy(iv, chain, BLOCK);
	}
	memzero_explicit(chain, BLOCK);
}
