/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The source of both modes in blake2.h: the key, the counter and padding. */
#ifndef WEFT_BLAKE2_MODE_SOURCE_H
#define WEFT_BLAKE2_MODE_SOURCE_H

#include "blake2/blake2.h"
#include "blake2/variant.h"
#include "block-hash/buffer.h"
#include "block-hash/bytes.h"
#include "dispatch/simd.h"

/* The first word of the parameter block: a fanout and a depth of one. */
#define BLAKE2_SEQUENTIAL 0x01010000

typedef struct BLAKE2(state) blake2_state;

#define BLAKE2_FINAL (~(blake2_word)0)

static __always_inline void compress_generic(blake2_word h[8], const u8 *blocks,
					     size_t len, u64 counter,
					     blake2_word final)
{
	BLAKE2(compress_generic)(h, blocks, len, counter, final);
	weft_wipe_generic(NULL, 0);
}

/* @counter is that of the first block. */
static __always_inline void compress(blake2_word h[8], struct weft_simd *simd,
				     const u8 *blocks, size_t len, u64 counter,
				     blake2_word final)
{
	do {
		enum weft_tier tier =
			weft_simd_reserve(simd, BLAKE2_BLOCK_SIZE);
		size_t piece = weft_simd_take(simd, len, BLAKE2_BLOCK_SIZE);

		call_core_in(BLAKE2_TIERS, tier,
			     compress_generic(h, blocks, piece, counter, final),
			     BLAKE2_COMPRESS, h, blocks, piece, counter, final);
		blocks += piece;
		counter += piece;
		len -= piece;
	} while (len);
}

/* How many of @count bytes are in the last block, which may be full. */
static __always_inline size_t in_last_block(u64 count)
{
	return count ? (count - 1) % BLAKE2_BLOCK_SIZE + 1 : 0;
}

static __always_inline void set_parameters(blake2_word h[8], size_t digest_len,
					   size_t key_len)
{
	h[0] = blake2_iv(0) ^ (BLAKE2_SEQUENTIAL | key_len << 8 | digest_len);
	unrolled_for(i, 7)
		h[1 + i] = blake2_iv(1 + i);
}

static __always_inline void pad_into(u8 *block, const u8 *bytes, size_t len)
{
	hash_clear(block, BLAKE2_BLOCK_SIZE);
	hash_copy(block, bytes, len);
}

static __always_inline void conclude(blake2_state *state,
				     struct weft_simd *simd, const u8 *block,
				     u8 *digest, size_t digest_len)
{
	compress(state->h, simd, block, BLAKE2_BLOCK_SIZE, state->count,
		 BLAKE2_FINAL);
	weft_simd_close(simd);

	unrolled_for(i, 8)
		blake2_store(state->h[i], &state->h[i]);
	hash_copy(digest, (u8 *)state->h, digest_len);
	hash_clear(state, sizeof(*state));
}

/* The key's block waits in the buffer: with no message, it is the last. */
void BLAKE2(start)(blake2_state *state, size_t digest_len, const u8 *key,
		   size_t key_len)
{
	set_parameters(state->h, digest_len, key_len);
	state->count = 0;
	if (key_len) {
		pad_into(state->buffer, key, key_len);
		state->count = BLAKE2_BLOCK_SIZE;
	}
}

void BLAKE2(update)(blake2_state *state, enum weft_tier tier, const u8 *data,
		    size_t len)
{
	struct hash_feed feed = {
		.buffer = state->buffer,
		.block_size = BLAKE2_BLOCK_SIZE,
		.holds_last = true,
		.buffered = in_last_block(state->count),
		.data = data,
		.len = len,
	};
	u64 compressed = state->count - feed.buffered;
	struct weft_simd simd __no_auto_init;
	const u8 *blocks;

	state->count += len;
	weft_simd_init(&simd, tier);
	while ((len = hash_feed_next(&feed, &blocks))) {
		compress(state->h, &simd, blocks, len,
			 compressed + BLAKE2_BLOCK_SIZE, 0);
		compressed += len;
	}
	weft_simd_close(&simd);
}

void BLAKE2(finish)(blake2_state *state, enum weft_tier tier, u8 *digest,
		    size_t digest_len)
{
	size_t buffered = in_last_block(state->count);
	struct weft_simd simd __no_auto_init;

	if (buffered < BLAKE2_BLOCK_SIZE)
		memset(state->buffer + buffered, 0,
		       BLAKE2_BLOCK_SIZE - buffered);
	weft_simd_init(&simd, tier);
	conclude(state, &simd, state->buffer, digest, digest_len);
}

void BLAKE2(digest)(enum weft_tier tier, u8 *digest, size_t digest_len,
		    const u8 *data, size_t len)
{
	blake2_state state __no_auto_init;
	size_t last = in_last_block(len);
	struct weft_simd simd __no_auto_init;

	set_parameters(state.h, digest_len, 0);
	state.count = len;
	weft_simd_init(&simd, tier);
	if (len > last) {
		compress(state.h, &simd, data, len - last, BLAKE2_BLOCK_SIZE,
			 0);
		data += len - last;
	}
	if (last < BLAKE2_BLOCK_SIZE) {
		pad_into(state.buffer, data, last);
		data = state.buffer;
	}
	conclude(&state, &simd, data, digest, digest_len);
}

#endif /* WEFT_BLAKE2_MODE_SOURCE_H */
