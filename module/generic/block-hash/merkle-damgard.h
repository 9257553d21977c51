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
 *	request_end(request)		closes that, and wipes what cores left
 */
#ifndef WEFT_MERKLE_DAMGARD_H
#define WEFT_MERKLE_DAMGARD_H

#include "block-hash/buffer.h"
#include "block-hash/padding.h"
#include "dispatch/simd.h"

#define MODE_SYMBOL(name) weft_##name
#define MODE_OF_HASH(name) MODE_SYMBOL(name)
#define MODE(name) MODE_OF_HASH(HASH(name))

static __always_inline void put_digest(u8 *digest, size_t digest_len,
				       const hash_word h[8])
{
	unrolled_for(i, 8)
		if (i < MIN_DIGEST_WORDS || i * WORD_BYTES < digest_len)
			put_word(h[i], digest + i * WORD_BYTES);
}

/* Pads the block @last, which starts with what is left over of @count bytes. */
static __always_inline void pad(u8 *last, u64 count)
{
	size_t rest = count % BLOCK_BYTES, at = round_down(rest, sizeof(u64));
	u64 first = 1ULL << 8 * (rest - at);
	u64 bytes = get_unaligned_le64(last + at) & (first - 1);

	hash_clear_from(last, at + sizeof(u64), BLOCK_BYTES);
	put_unaligned_le64(bytes | first * PADDING_START, last + at);
	if (padded_length(rest) == BLOCK_BYTES)
		put_length(last + BLOCK_BYTES - LENGTH_BYTES, count);
}

/* For the last @len bytes. Padding may overfill a section, so a page is one. */
static __always_inline void reserve_padded(struct request *request, size_t len)
{
	len = min_t(size_t, padded_length(len), WEFT_SECTION_BYTES);
	weft_simd_reserve(&request->simd, len);
	request->simd.room -= len;
}

/* Takes @last from pad(), and reuses it if the length needs another block. */
static __always_inline void compress_padded(struct request *request,
					    hash_word h[8],
					    const hash_word *from, u8 *last,
					    u64 count)
{
	compress_in_section(request, h, from, last, BLOCK_BYTES);
	if (padded_length(count % BLOCK_BYTES) != BLOCK_BYTES) {
		hash_clear(last, BLOCK_BYTES);
		put_length(last + BLOCK_BYTES - LENGTH_BYTES, count);
		compress_in_section(request, h, h, last, BLOCK_BYTES);
	}
}

/* @h becomes @from after the last @len bytes, which follow @before in whole blocks. */
static __always_inline void conclude_data(struct request *request,
					  hash_word h[8], const hash_word *from,
					  u8 *last, u64 before, const u8 *data,
					  size_t len)
{
	size_t rest = len % BLOCK_BYTES, whole = len - rest;
	u64 count = before + len;

	/*
	 * Padding comes first. A vector cannot be loaded from smaller stores
	 * until they retire, which they would do only after the whole blocks.
	 */
	hash_copy(last, data + whole, rest);
	pad(last, count);

	if (unlikely(len > WEFT_SECTION_BYTES)) {
		size_t early = round_down(len - 1, WEFT_SECTION_BYTES);

		compress(request, h, from, data, early);
		from = h;
		data += early;
		whole -= early;
	}

	reserve_padded(request, whole + rest);
	if (whole) {
		compress_in_section(request, h, from, data, whole);
		from = h;
	}
	compress_padded(request, h, from, last, count);
}

static __always_inline void conclude_state(struct request *request,
					   hash_state *state)
{
	u64 count = state->count;

	pad(state->buffer, count);
	reserve_padded(request, count % BLOCK_BYTES);
	compress_padded(request, state->h, state->h, state->buffer, count);
	state->count = 0;
}

/* Ends a request with the digest in @h, and wipes that and @last. */
static __always_inline void deliver(struct request *request, u8 *digest,
				    size_t digest_len, hash_word h[8], u8 *last)
{
	request_end(request);
	put_digest(digest, digest_len, h);
	hash_clear(h, 8 * WORD_BYTES);
	hash_clear(last, BLOCK_BYTES);
}

static __always_inline void absorb(struct request *request, hash_state *state,
				   const u8 *data, size_t len)
{
	struct hash_feed feed = { .buffer = state->buffer,
				  .block_size = BLOCK_BYTES,
				  .buffered = state->count % BLOCK_BYTES,
				  .data = data,
				  .len = len };
	const u8 *blocks;

	state->count += len;
	while ((len = hash_feed_next(&feed, &blocks)))
		compress(request, state->h, state->h, blocks, len);
}

void MODE(start)(hash_state *state, size_t digest_len)
{
	hash_copy_words(state->h, initial_words(digest_len), sizeof(state->h));
	state->count = 0;
}

void MODE(update)(hash_state *state, enum weft_tier tier, const u8 *data,
		  size_t len)
{
	struct request request __no_auto_init;

	weft_simd_init(&request.simd, tier);
	absorb(&request, state, data, len);
	request_end(&request);
}

void MODE(finish)(hash_state *state, enum weft_tier tier, u8 *digest,
		  size_t digest_len)
{
	struct request request __no_auto_init;

	weft_simd_init(&request.simd, tier);
	conclude_state(&request, state);
	deliver(&request, digest, digest_len, state->h, state->buffer);
}

void MODE(digest)(enum weft_tier tier, u8 *digest, size_t digest_len,
		  const u8 *data, size_t len)
{
	u8 last[BLOCK_BYTES] __no_auto_init __aligned(8);
	struct request request __no_auto_init;
	hash_word h[8] __no_auto_init;

	weft_simd_init(&request.simd, tier);
	conclude_data(&request, h, initial_words(digest_len), last, 0, data,
		      len);
	deliver(&request, digest, digest_len, h, last);
}

#endif /* WEFT_MERKLE_DAMGARD_H */
