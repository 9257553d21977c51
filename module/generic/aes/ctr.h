/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Counter mode (SP 800-38A, section 6.5), with all 128 bits counting. The
 * counter is public, and is advanced in place.
 *
 * @dst is @src, or apart from it, or starts one block before it, as mac80211's
 * AES-SIV asks of the driver. The cores are proved for that last placement, but
 * the mode is only tested in it.
 */
#ifndef WEFT_CTR_MODE_H
#define WEFT_CTR_MODE_H

#include "aes/aes.h"
#include "dispatch/simd.h"

struct weft_ctr_stream {
	struct weft_simd simd;
	const struct weft_aes_schedule *forward;
	u8 *counter;
};

/* Each update but the last is of whole blocks. */
void weft_ctr_stream_start(struct weft_ctr_stream *stream, enum weft_tier tier,
			   const struct weft_aes_schedule *forward,
			   u8 counter[WEFT_AES_BLOCK_SIZE]);
void weft_ctr_stream_update(struct weft_ctr_stream *stream, u8 *dst,
			    const u8 *src, size_t len);
void weft_ctr_stream_finish(struct weft_ctr_stream *stream);

/* All three in one, for a contiguous message. @counter may lie in @src. */
void weft_ctr_crypt(enum weft_tier tier,
		    const struct weft_aes_schedule *forward,
		    u8 counter[WEFT_AES_BLOCK_SIZE], u8 *dst, const u8 *src,
		    size_t len);

#endif /* WEFT_CTR_MODE_H */
