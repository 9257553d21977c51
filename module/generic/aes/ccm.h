/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * AES-CCM (SP 800-38C). Sizes are the caller's to check, and @dst is @src or
 * apart from it.
 */
#ifndef WEFT_CCM_MODE_H
#define WEFT_CCM_MODE_H

#include "aes/cbc-mac.h"

#include <weft/aes-ccm.h>

/* All that describes a message but its bytes. */
struct weft_ccm_params {
	enum weft_tier tier;
	const struct weft_aes_schedule *forward;
	const u8 *nonce; /* read before anything is written */
	size_t nonce_len;
	size_t ad_len;
	size_t len; /* of the payload, without the tag */
	size_t tag_len;
	bool keep_unverified; /* a failed open does not zero the plaintext */
};

struct weft_ccm_stream {
	struct weft_cbc_mac_state mac;
	u8 counter[WEFT_AES_BLOCK_SIZE]; /* of the payload's next block */
	u64 tag_count; /* the last 32 bits of the tag's counter */
	struct weft_simd simd;
	const struct weft_aes_schedule *forward;
	size_t tag_len;
	bool opening;
};

static inline bool weft_ccm_nonce_size_is_valid(size_t len)
{
	return len >= WEFT_AES_CCM_MIN_NONCE_SIZE &&
	       len <= WEFT_AES_CCM_MAX_NONCE_SIZE;
}

static inline bool weft_ccm_tag_size_is_valid(size_t len)
{
	return len >= 4 && len <= WEFT_AES_CCM_MAX_TAG_SIZE && !(len % 2);
}

/* Of the payload. Under 2^32, it cannot carry out of the cores' 32-bit count. */
static inline u64 weft_ccm_max_len(size_t nonce_len)
{
	if (nonce_len == WEFT_AES_CCM_MAX_NONCE_SIZE)
		return 0xffff;
	return nonce_len == 12 ? 0xffffff : WEFT_AES_CCM_MAX_LEN;
}

/*
 * A stream takes all of the associated data, and then all of the payload, of which
 * each piece but the last is of whole blocks. Only the key must stay in place until
 * the stream is finished.
 */
void weft_ccm_stream_start(struct weft_ccm_stream *stream,
			   const struct weft_ccm_params *params, bool opening);
void weft_ccm_stream_ad(struct weft_ccm_stream *stream, const u8 *ad,
			size_t len);
void weft_ccm_stream_update(struct weft_ccm_stream *stream, u8 *dst,
			    const u8 *src, size_t len);
/* A step of the update: whole blocks, when the MAC's buffer is empty. */
void weft_ccm_stream_blocks(struct weft_ccm_stream *stream, u8 *dst,
			    const u8 *src, size_t len);
/* Finishes a seal. */
void weft_ccm_stream_tag(struct weft_ccm_stream *stream, u8 *tag);
/* Finishes an open. On -EBADMSG the plaintext is the caller's to zero. */
int __must_check weft_ccm_stream_verify(struct weft_ccm_stream *stream,
					const u8 *tag);

/* Seals a message whose parts are contiguous. @tag lies apart from the text. */
void weft_ccm_seal(const struct weft_ccm_params *params, u8 *dst, const u8 *src,
		   const u8 *ad, u8 *tag);

/* Opens one. Returns 0, or -EBADMSG with the plaintext zeroed. */
int __must_check weft_ccm_open(const struct weft_ccm_params *params, u8 *dst,
			       const u8 *src, const u8 *ad, const u8 *tag);

#endif /* WEFT_CCM_MODE_H */
