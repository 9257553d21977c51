/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Feeding bytes to Poly1305: what its own mode and the AEAD share. */
#ifndef WEFT_POLY1305_ABSORB_H
#define WEFT_POLY1305_ABSORB_H

#include "poly1305/poly1305.h"

#define POLY1305_BLOCK WEFT_POLY1305_BLOCK_SIZE

/* Below this, making the powers of r takes longer than the vectors save. */
#define POLY1305_VECTOR_MIN_BYTES 512

/* Absorbs whole blocks, in vectors where @simd allows. */
void weft_poly1305_absorb_long(struct weft_poly1305_state *state,
			       struct weft_simd *simd, const u8 *data,
			       size_t len);

/* Reads @len < 8 bytes as a little-endian number, in two overlapping loads. */
static __always_inline u64 load_short_le64(const u8 *p, size_t len)
{
	if (len >= 4)
		return get_unaligned_le32(p) |
		       (u64)get_unaligned_le32(p + len - 4) << 8 * (len - 4);
	if (len >= 2)
		return get_unaligned_le16(p) | (u64)p[len - 1] << 8 * (len - 1);
	return len ? p[0] : 0;
}

/*
 * Adds @len bytes to the partial block, whose unused bytes are always zero. It is
 * written as the two words that the core reads, lest that load stall.
 */
static __always_inline void poly1305_set_partial(struct weft_poly1305_ctx *ctx,
						 const u8 *data, size_t len)
{
	u64 low, high = 0;

	if (len >= 8) {
		low = get_unaligned_le64(data);
		high = load_short_le64(data + 8, len - 8);
	} else {
		low = load_short_le64(data, len);
	}
	put_unaligned_le64(low, ctx->partial);
	put_unaligned_le64(high, ctx->partial + 8);
	ctx->partial_len = len;
}

/* Absorbs the partial block, padded with zeroes. */
static __always_inline void poly1305_flush(struct weft_poly1305_ctx *ctx,
					   u64 pad_bit)
{
	weft_poly1305_blocks_generic(&ctx->state, ctx->partial, POLY1305_BLOCK,
				     pad_bit);
	ctx->partial_len = 0;
}

/* How much of @len the partial block, if there is one, has room for. */
static __always_inline size_t
poly1305_partial_room(const struct weft_poly1305_ctx *ctx, size_t len)
{
	return min(len, -ctx->partial_len % POLY1305_BLOCK);
}

static __always_inline void poly1305_start(struct weft_poly1305_ctx *ctx,
					   const u8 *key)
{
	weft_poly1305_setkey_generic(&ctx->state, key);
	ctx->partial_len = 0;
}

static __always_inline void poly1305_absorb(struct weft_poly1305_ctx *ctx,
					    struct weft_simd *simd,
					    const u8 *data, size_t len)
{
	size_t whole;

	if (unlikely(ctx->partial_len)) {
		size_t head = poly1305_partial_room(ctx, len);

		if (simd)
			weft_simd_charge(simd, head);
		memcpy(ctx->partial + ctx->partial_len, data, head);
		ctx->partial_len += head;
		if (ctx->partial_len == POLY1305_BLOCK)
			poly1305_flush(ctx, 1);
		data += head;
		len -= head;
	}

	whole = round_down(len, POLY1305_BLOCK);
	if (simd && whole >= POLY1305_VECTOR_MIN_BYTES) {
		weft_poly1305_absorb_long(&ctx->state, simd, data, whole);
		weft_simd_charge(simd, len - whole);
	} else {
		if (simd)
			weft_simd_charge(simd, len);
		if (whole)
			weft_poly1305_blocks_generic(&ctx->state, data, whole, 1);
	}

	if (len != whole)
		poly1305_set_partial(ctx, data + whole, len - whole);
}

#endif /* WEFT_POLY1305_ABSORB_H */
