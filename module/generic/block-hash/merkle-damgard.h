/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The mode that SHA-2, SHA-1 and MD5 share. Whoever includes this has defined
 *
 *	HASH(name)			the hash's name in front of @name
 *	WORD_BITS, hash_word		the size and the type of a word
 *	MIN_DIGEST_WORDS		how many its shortest digest has, at least
 *	hash_state			the type of a state
 *	put_word(), put_length()	how the hash writes those
 *	initial_words(digest_len)	the eight words that it starts from
 *	struct request			simd, and what else compress() needs
 *	compress(request, h, from, blocks, len)
 *					h = from and one or more whole blocks
 *	compress_in_section()		the same, in the section that is open
 */
#ifndef WEFT_MERKLE_DAMGARD_H
#define WEFT_MERKLE_DAMGARD_H

#include "block-hash/buffer.h"
#include "block-hash/padding.h"
#include "dispatch/simd.h"

#define MODE_SYMBOL(name) weft_##name
#define MODE_OF_HASH(name) MODE_SYMBOL(name)
#define MODE(name) MODE_OF_HASH(HASH(name))

static __always_inline void copy_words(hash_word to[8], const hash_word from[8])
{
	unrolled_for(i, 8)
		to[i] = from[i];
}

static __always_inline void put_digest(u8 *digest, size_t digest_len,
				       const hash_word h[8])
{
	unrolled_for(i, 8)
		if (i < MIN_DIGEST_WORDS || i * WORD_BYTES < digest_len)
			put_word(h[i], digest + i * WORD_BYTES);
}

/* Hashes the last @len of @count bytes, after @from. Wipes @h, its scratch. */
static __always_inline void conclude(hash_word h[8], const hash_word *from,
				     enum weft_tier tier, u8 *digest,
				     size_t digest_len, const u8 *data,
				     size_t len, u64 count)
{
	size_t rest = len % BLOCK_BYTES, whole = len - rest;
	bool length_fits = padded_length(rest) == BLOCK_BYTES;
	u8 last[BLOCK_BYTES] __no_auto_init __aligned(8);
	struct request request __no_auto_init;

	/*
	 * Padding comes first. A vector cannot be loaded from smaller stores
	 * until they retire, which they would do only after the whole blocks.
	 */
	hash_clear(last, BLOCK_BYTES);
	hash_copy(last, data + whole, rest);
	last[rest] = PADDING_START;
	if (length_fits)
		put_length(last + BLOCK_BYTES - LENGTH_BYTES, count);

	weft_simd_init(&request.simd, tier);
	if (unlikely(len > WEFT_SECTION_BYTES)) {
		size_t early = round_down(len - 1, WEFT_SECTION_BYTES);

		compress(&request, h, from, data, early);
		from = h;
		data += early;
		whole -= early;
	}

	/* Padding takes none of the room, so that a page is one section. */
	weft_simd_reserve(&request.simd, WEFT_SECTION_BYTES);
	if (whole) {
		compress_in_section(&request, h, from, data, whole);
		from = h;
	}
	compress_in_section(&request, h, from, last, BLOCK_BYTES);
	if (!length_fits) {
		hash_clear(last, BLOCK_BYTES);
		put_length(last + BLOCK_BYTES - LENGTH_BYTES, count);
		compress_in_section(&request, h, h, last, BLOCK_BYTES);
	}
	weft_simd_close(&request.simd);

	put_digest(digest, digest_len, h);
	hash_clear(h, 8 * WORD_BYTES);
	/* The padding is no secret. */
	if (rest)
		hash_clear(last, BLOCK_BYTES);
}

void MODE(start)(hash_state *state, size_t digest_len)
{
	copy_words(state->h, initial_words(digest_len));
	state->count = 0;
}

void MODE(update)(hash_state *state, enum weft_tier tier, const u8 *data,
		  size_t len)
{
	struct hash_feed feed = { .buffer = state->buffer,
				  .block_size = BLOCK_BYTES,
				  .buffered = state->count % BLOCK_BYTES,
				  .data = data,
				  .len = len };
	struct request request __no_auto_init;
	const u8 *blocks;

	state->count += len;
	weft_simd_init(&request.simd, tier);
	while ((len = hash_feed_next(&feed, &blocks)))
		compress(&request, state->h, state->h, blocks, len);
	weft_simd_close(&request.simd);
}

void MODE(finish)(hash_state *state, enum weft_tier tier, u8 *digest,
		  size_t digest_len)
{
	conclude(state->h, state->h, tier, digest, digest_len, state->buffer,
		 state->count % BLOCK_BYTES, state->count);
	state->count = 0;
	hash_clear(state->buffer, BLOCK_BYTES);
}

void MODE(digest)(enum weft_tier tier, u8 *digest, size_t digest_len,
		  const u8 *data, size_t len)
{
	hash_word h[8] __no_auto_init;

	conclude(h, initial_words(digest_len), tier, digest, digest_len, data,
		 len, len);
}

#endif /* WEFT_MERKLE_DAMGARD_H */
