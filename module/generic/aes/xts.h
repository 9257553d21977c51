/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * XTS-AES (IEEE 1619). A data unit has a block or more: sizes are the caller's
 * to check. @dst is @src or apart from it.
 */
#ifndef WEFT_XTS_MODE_H
#define WEFT_XTS_MODE_H

#include "aes/aes.h"
#include "dispatch/simd.h"

#include <weft/aes-xts.h>

struct weft_xts_stream {
	u8 tweak[WEFT_AES_BLOCK_SIZE];
	struct weft_simd simd;
	const struct weft_aes_schedule *schedule;
	bool decrypting;
};

/* Of a unit of @len bytes, how many at its end take part in stealing. */
static inline size_t weft_xts_stealing_bytes(size_t len)
{
	size_t partial = len % WEFT_AES_BLOCK_SIZE;

	return partial ? WEFT_AES_BLOCK_SIZE + partial : 0;
}

/* A key is two of AES's. */
static inline bool weft_xts_key_size_is_valid(size_t len)
{
	return !(len % 2) && weft_aes_key_size_is_valid(len / 2);
}

void weft_xts_expand_key(enum weft_tier tier, struct weft_aes_xts_key *key,
			 const u8 *bytes, size_t len);

/* Each update is of whole blocks, but the last has all the stealing bytes. */
void weft_xts_stream_start(struct weft_xts_stream *stream, enum weft_tier tier,
			   const struct weft_aes_xts_key *key, bool decrypting,
			   const u8 iv[WEFT_AES_BLOCK_SIZE]);
void weft_xts_stream_update(struct weft_xts_stream *stream, u8 *dst,
			    const u8 *src, size_t len);
void weft_xts_stream_finish(struct weft_xts_stream *stream);

/* All three in one, for a contiguous unit. */
void weft_xts_encrypt(enum weft_tier tier, const struct weft_aes_xts_key *key,
		      const u8 iv[WEFT_AES_BLOCK_SIZE], u8 *dst, const u8 *src,
		      size_t len);
void weft_xts_decrypt(enum weft_tier tier, const struct weft_aes_xts_key *key,
		      const u8 iv[WEFT_AES_BLOCK_SIZE], u8 *dst, const u8 *src,
		      size_t len);

#endif /* WEFT_XTS_MODE_H */
