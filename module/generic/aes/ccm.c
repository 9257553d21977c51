// SPDX-License-Identifier: GPL-2.0 OR MIT
/* CCM: the formatting of appendix A, a partial block, and the tag. */
#include "aes/ccm.h"

#include "aes/partial.h"
#include "aes/pieces.h"
#include "tag.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

/* Tables 1 and 2. */
#define HAS_AD 0x40
#define TAG_FLAGS(tag_len) (((tag_len) / 2 - 1) << 3)

/* A.2.2: from here on, a marker and four bytes give the data's length. */
#define LONG_AD 0xff00
#define LONG_AD_MARKER 0xfffe

/* Returns how many bytes it took. */
static __always_inline size_t put_ad_length(u8 *to, size_t ad_len)
{
	if (!ad_len)
		return 0;
	if (likely(ad_len < LONG_AD)) {
		put_unaligned_be16(ad_len, to);
		return 2;
	}
	put_unaligned_be16(LONG_AD_MARKER, to);
	put_unaligned_be32(ad_len, to + 2);
	return 6;
}

static __always_inline u32 count_of(const struct weft_ccm_stream *stream)
{
	return get_unaligned_be32(stream->counter + WEFT_CTR_NONCE_SIZE);
}

static __always_inline void set_count(struct weft_ccm_stream *stream, u32 count)
{
	put_unaligned_be32(count, stream->counter + WEFT_CTR_NONCE_SIZE);
}

void weft_ccm_stream_start(struct weft_ccm_stream *stream,
			   const struct weft_ccm_params *params, bool opening)
{
	const size_t in_low = WEFT_AES_CCM_MIN_NONCE_SIZE;
	u8 *first = stream->mac.buffer;
	u64 head[2], rest[2], low;

	/* Counter block 0, in registers: the size of its count, and the nonce. */
	load_partial_block(head, params->nonce, in_low);
	load_partial_block(rest, params->nonce + in_low,
			   (params->nonce_len - in_low) % 8);
	low = head[0] << 8 | (BLOCK - 2 - params->nonce_len);
	put_unaligned_le64(low, stream->counter);
	put_unaligned_le64(rest[0], stream->counter + 8);
	stream->tag_count = count_of(stream);
	set_count(stream, stream->tag_count + 1);

	/* The MAC's first block has more flags, and the length for a count. */
	cbc_mac_start(&stream->mac);
	put_unaligned_le64(low | TAG_FLAGS(params->tag_len) |
				   (params->ad_len ? HAS_AD : 0),
			   first);
	put_unaligned_be64(__builtin_bswap64(rest[0]) + params->len, first + 8);
	stream->mac.buffered =
		BLOCK + put_ad_length(first + BLOCK, params->ad_len);

	weft_simd_init(&stream->simd, params->tier);
	stream->forward = params->forward;
	stream->tag_len = params->tag_len;
	stream->opening = opening;
}

void weft_ccm_stream_ad(struct weft_ccm_stream *stream, const u8 *ad,
			size_t len)
{
	weft_cbc_mac_absorb(&stream->simd, stream->forward, &stream->mac, ad,
			    len);
}

/* Ends the associated data or the payload with zeroes. */
static __always_inline void flush(struct weft_ccm_stream *stream)
{
	struct weft_cbc_mac_state *mac = &stream->mac;

	if (!mac->buffered)
		return;
	cbc_mac_pad(mac, 0);
	weft_cbc_mac_blocks(&stream->simd, stream->forward, mac->mac,
			    mac->buffer, round_up(mac->buffered, BLOCK));
	mac->buffered = 0;
}

/* What the ccm_* cores do, in the generic tier, which lacks them. */
static noinline void take_in_steps(struct weft_ccm_stream *stream, u8 *dst,
				   const u8 *src, size_t len)
{
	const enum weft_tier tier = WEFT_TIER_generic;
	u8 *mac = stream->mac.mac;

	if (!stream->opening)
		call_aes_core(tier, cbc_mac, stream->forward, src, len, mac);
	call_aes_core(tier, ctr_short, stream->forward, dst, src, len,
		      stream->counter, count_of(stream));
	if (stream->opening)
		call_aes_core(tier, cbc_mac, stream->forward, dst, len, mac);
}

/* Apart, lest the end of a long nonce stay in a register that a callee saves. */
static noinline void count_blocks(struct weft_ccm_stream *stream, size_t len)
{
	set_count(stream, count_of(stream) + len / BLOCK);
}

noinline void weft_ccm_stream_blocks(struct weft_ccm_stream *stream, u8 *dst,
				     const u8 *src, size_t size)
{
	struct text text = { dst, src, size };
	struct weft_simd *simd = &stream->simd;

	while (text.len) {
		size_t len = aes_take_blocks(simd, text.len);

		if (unlikely(simd->tier == WEFT_TIER_generic))
			take_in_steps(stream, text.dst, text.src, len);
		else if (stream->opening)
			call_aes_simd_core(simd->tier, ccm_open,
					   stream->forward, text.dst, text.src,
					   len, stream->mac.mac,
					   stream->counter);
		else
			call_aes_simd_core(simd->tier, ccm_seal,
					   stream->forward, text.dst, text.src,
					   len, stream->mac.mac,
					   stream->counter);
		count_blocks(stream, len);
		text_advance(&text, len);
	}
}

/* Its plaintext waits in the MAC's buffer. */
static __always_inline void take_partial(struct weft_ccm_stream *stream,
					 u8 *dst, const u8 *src, size_t len)
{
	if (!stream->opening)
		hash_copy(stream->mac.buffer, src, len);
	aes_take_short(&stream->simd, len);
	call_aes_core(stream->simd.tier, ctr_short, stream->forward, dst, src,
		      len, stream->counter, count_of(stream));
	if (stream->opening)
		hash_copy(stream->mac.buffer, dst, len);
	stream->mac.buffered = len;
}

void weft_ccm_stream_update(struct weft_ccm_stream *stream, u8 *dst,
			    const u8 *src, size_t len)
{
	const size_t whole = round_down(len, BLOCK);

	flush(stream);
	weft_ccm_stream_blocks(stream, dst, src, whole);
	if (whole != len)
		take_partial(stream, dst + whole, src + whole, len - whole);
}

/* Writes the first @len bytes of the tag, and closes the section. */
static __always_inline void put_tag(struct weft_ccm_stream *stream, u8 *tag,
				    size_t len)
{
	flush(stream);
	call_aes_core(weft_simd_reserve(&stream->simd, 1), ctr_short,
		      stream->forward, tag, stream->mac.mac, len,
		      stream->counter, stream->tag_count);
	weft_simd_close(&stream->simd);
}

/* The nonce too, since in ESP part of it comes from the key. */
static __always_inline void ccm_wipe(struct weft_ccm_stream *stream)
{
	hash_clear(stream, offsetof(struct weft_ccm_stream, simd));
}

void weft_ccm_stream_tag(struct weft_ccm_stream *stream, u8 *tag)
{
	put_tag(stream, tag, stream->tag_len);
	ccm_wipe(stream);
}

int weft_ccm_stream_verify(struct weft_ccm_stream *stream, const u8 *tag)
{
	int err;

	put_tag(stream, stream->mac.mac, BLOCK);
	err = tag_verdict(stream->mac.mac, tag, stream->tag_len);
	ccm_wipe(stream);
	return err;
}

void weft_ccm_seal(const struct weft_ccm_params *params, u8 *dst, const u8 *src,
		   const u8 *ad, u8 *tag)
{
	struct weft_ccm_stream stream __no_auto_init;

	weft_ccm_stream_start(&stream, params, false);
	weft_ccm_stream_ad(&stream, ad, params->ad_len);
	weft_ccm_stream_update(&stream, dst, src, params->len);
	weft_ccm_stream_tag(&stream, tag);
}

int weft_ccm_open(const struct weft_ccm_params *params, u8 *dst, const u8 *src,
		  const u8 *ad, const u8 *tag)
{
	struct weft_ccm_stream stream __no_auto_init;
	int err;

	weft_ccm_stream_start(&stream, params, true);
	weft_ccm_stream_ad(&stream, ad, params->ad_len);
	weft_ccm_stream_update(&stream, dst, src, params->len);
	err = weft_ccm_stream_verify(&stream, tag);
	if (err && !params->keep_unverified)
		memset(dst, 0, params->len);
	return err;
}
