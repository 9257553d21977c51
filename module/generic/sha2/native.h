/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * SHA-2 on the CPU's own instructions. Each round waits for the one before, so
 * a second message runs in the gaps. For X in sha256 and sha512, a tier defines
 *
 *	X_arrange(state)	from the standard's order of words to its own
 *	X_restore(state)	and back
 *	X_rounds(state, kw)	as many rounds as @kw has words of K + W
 *	X_next_words(w)		the quad of the schedule after the 16 words in @w
 */
#ifndef WEFT_SHA2_NATIVE_H
#define WEFT_SHA2_NATIVE_H

#include "sha2/words.h"

struct stream {
	vec_words h[STATE_QUADS];
	vec_words v[STATE_QUADS];
	vec_words w[BLOCK_QUADS]; /* the schedule's last 16 words, in order */
};

static __always_inline void stream_load(struct stream *s, const hash_word h[8])
{
	unrolled_for(i, STATE_QUADS)
		s->h[i] = (vec_words)vec_load(h + i * QUAD_WORDS);
	HASH(arrange)(s->h);
}

static __always_inline void stream_store(hash_word h[8], struct stream *s)
{
	HASH(restore)(s->h);
	unrolled_for(i, STATE_QUADS)
		vec_store(h + i * QUAD_WORDS, (vec32)s->h[i]);
}

/* The rounds that use quad @n of the schedule. */
static __always_inline void stream_step(struct stream *s, const u8 *block,
					int n, vec_words k)
{
	vec_words words;

	if (n < BLOCK_QUADS)
		words = words_from_big_endian(vec_load(block + 16 * n));
	else
		words = HASH(next_words)(s->w);

	append_words(s->w, words);
	HASH(rounds)(s->v, words + k);
}

static __always_inline void compress_streams(int count, hash_word h[][8],
					     const hash_word *from,
					     const u8 *const blocks[],
					     size_t len)
{
	struct stream streams[WEFT_SHA2_NATIVE_LANES] = {};
	size_t at = 0;

	unrolled_for(s, count)
		stream_load(&streams[s], from + 8 * s);
	do {
		const vec_words *k = (const vec_words *)round_constants;

		/* Hoisted out of the loop, the constants would be spilled. */
		scalar_pin(k);
		unrolled_for(s, count)
			unrolled_for(i, STATE_QUADS)
				streams[s].v[i] = streams[s].h[i];
		unrolled_for(n, ROUNDS / QUAD_WORDS)
			unrolled_for(s, count)
				stream_step(&streams[s], blocks[s] + at, n,
					    k[n]);
		unrolled_for(s, count)
			unrolled_for(i, STATE_QUADS)
				streams[s].h[i] += streams[s].v[i];
		at += BLOCK_BYTES;
	} while (at != len);
	unrolled_for(s, count)
		stream_store(h[s], &streams[s]);
}

static __always_inline void compress_blocks(BLOCKS_PARAMETERS(hash_word))
{
	compress_streams(1, (hash_word(*)[8])h, from, &blocks, len);
}

static __always_inline void compress_lanes(LANES_PARAMETERS(hash_word))
{
	compress_streams(WEFT_SHA2_NATIVE_LANES, h, h[0], blocks, len);
}

#endif /* WEFT_SHA2_NATIVE_H */
