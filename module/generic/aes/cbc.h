/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * CBC (SP 800-38A, section 6.2), with or without ciphertext stealing (RFC 3962)
 * or ESSIV. Sizes are the caller's to check, and @dst is @src or apart from it.
 */
#ifndef WEFT_CBC_MODE_H
#define WEFT_CBC_MODE_H

#include "aes/aes.h"
#include "dispatch/simd.h"
#include "text.h"

#include <weft/aes-cbc.h>

struct weft_cbc_params {
	enum weft_tier tier;
	const struct weft_aes_key *key;
	const struct weft_aes_schedule *iv_key; /* for ESSIV, or else NULL */
	bool decrypting;
	bool steals; /* it takes a block or more, and otherwise whole blocks */
};

struct weft_cbc_stream {
	u8 chain[WEFT_AES_BLOCK_SIZE];
	struct weft_simd simd;
	const struct weft_aes_schedule *schedule;
	bool decrypting;
};

/* Of a message of @len bytes, how many at its end take part in stealing. */
static inline size_t
weft_cbc_stealing_bytes(const struct weft_cbc_params *params, size_t len)
{
	if (!params->steals || len <= WEFT_AES_BLOCK_SIZE)
		return 0;
	return WEFT_AES_BLOCK_SIZE + 1 + (len - 1) % WEFT_AES_BLOCK_SIZE;
}

/* @hash_tier is one of SHA-256's. */
void weft_cbc_expand_essiv_key(enum weft_tier tier, enum weft_tier hash_tier,
			       struct weft_aes_essiv_key *key, const u8 *bytes,
			       size_t len);

/*
 * Each update is of whole blocks. Any stealing bytes come last, all together. The
 * finish writes the IV for a message that follows.
 */
void weft_cbc_stream_start(struct weft_cbc_stream *stream,
			   const struct weft_cbc_params *params,
			   const u8 iv[WEFT_AES_BLOCK_SIZE]);
void weft_cbc_stream_update(struct weft_cbc_stream *stream, u8 *dst,
			    const u8 *src, size_t len);
void weft_cbc_stream_steal(struct weft_cbc_stream *stream, u8 *dst,
			   const u8 *src, size_t len);
void weft_cbc_stream_finish(struct weft_cbc_stream *stream,
			    u8 iv[WEFT_AES_BLOCK_SIZE]);

/* Of a piece that ends with @stealing bytes, or 0. */
static __always_inline void
weft_cbc_stream_piece(struct weft_cbc_stream *stream, struct text piece,
		      size_t stealing)
{
	const size_t whole = piece.len - stealing;

	weft_cbc_stream_update(stream, piece.dst, piece.src, whole);
	if (stealing)
		weft_cbc_stream_steal(stream, piece.dst + whole,
				      piece.src + whole, stealing);
}

/* All in one, for a contiguous message. @iv is read first, and written last. */
void weft_cbc_crypt(const struct weft_cbc_params *params,
		    u8 iv[WEFT_AES_BLOCK_SIZE], u8 *dst, const u8 *src,
		    size_t len);

#endif /* WEFT_CBC_MODE_H */
