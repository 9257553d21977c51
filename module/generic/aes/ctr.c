// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Counter mode: the carry out of the 32 bits that the cores count in. */
#include "aes/ctr.h"

#include "aes/pieces.h"

static __always_inline void advance_counter(u8 *counter, u64 blocks)
{
	u64 low = get_unaligned_be64(counter + 8) + blocks;

	put_unaligned_be64(low, counter + 8);
	put_unaligned_be64(get_unaligned_be64(counter) + (low < blocks),
			   counter);
}

static __always_inline void ctr_start(struct weft_ctr_stream *stream,
				      enum weft_tier tier,
				      const struct weft_aes_schedule *forward,
				      u8 *counter)
{
	weft_simd_init(&stream->simd, tier);
	stream->forward = forward;
	stream->counter = counter;
}

static __always_inline void ctr_update(struct weft_ctr_stream *stream,
				       struct text text)
{
	struct weft_simd *simd = &stream->simd;
	u8 *counter = stream->counter;

	while (text.len) {
		u32 count = get_unaligned_be32(counter + WEFT_CTR_NONCE_SIZE);
		size_t until_carry =
			((1ULL << 32) - count) * WEFT_AES_BLOCK_SIZE;
		size_t most = min(text.len, until_carry);
		size_t len = aes_take_groups(simd, most);

		if (len) {
			call_aes_simd_core(simd->tier, ctr_groups,
					   stream->forward, text.dst, text.src,
					   len, counter, count);
		} else {
			len = aes_take_short(simd, most);
			call_aes_core(simd->tier, ctr_short, stream->forward,
				      text.dst, text.src, len, counter, count);
		}
		advance_counter(counter,
				DIV_ROUND_UP(len, WEFT_AES_BLOCK_SIZE));
		text_advance(&text, len);
	}
}

void weft_ctr_stream_start(struct weft_ctr_stream *stream, enum weft_tier tier,
			   const struct weft_aes_schedule *forward,
			   u8 counter[WEFT_AES_BLOCK_SIZE])
{
	ctr_start(stream, tier, forward, counter);
}

void weft_ctr_stream_update(struct weft_ctr_stream *stream, u8 *dst,
			    const u8 *src, size_t len)
{
	ctr_update(stream, (struct text){ dst, src, len });
}

void weft_ctr_stream_finish(struct weft_ctr_stream *stream)
{
	weft_simd_close(&stream->simd);
}

void weft_ctr_crypt(enum weft_tier tier,
		    const struct weft_aes_schedule *forward,
		    u8 counter[WEFT_AES_BLOCK_SIZE], u8 *dst, const u8 *src,
		    size_t len)
{
	struct weft_ctr_stream stream __no_auto_init;

	ctr_start(&stream, tier, forward, counter);
	ctr_update(&stream, (struct text){ dst, src, len });
	weft_simd_close(&stream.simd);
}
