/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * SHA-2 on the CPU's own instructions. Each round waits for the one before, so
 * a second message runs in the gaps. For X in sha256 and sha512, a tier defines
 *
 *	X_arrange(state)	from the standard's order of words to its own
 *	X_restore(state)	and back
 *	X_rounds(state, kw)	as many rounds as @kw has words of K + W
 *	X_next_words(w)		the schedule's quad after the 16 words in @w
 */
#ifndef WEFT_SHA2_NATIVE_H
#define WEFT_SHA2_NATIVE_H

#include "sha2/words.h"

#define STREAM_STEPS (ROUNDS / QUAD_WORDS)

struct stream {
	const vec_words *k;
	vec_words v[STATE_QUADS];
	vec_words w[BLOCK_QUADS]; /* the schedule's last 16 words, in order */
};

static __always_inline void load_state(vec_words v[STATE_QUADS],
				       const hash_word h[8])
{
	unrolled_for(i, STATE_QUADS)
		v[i] = (vec_words)vec_load(h + i * QUAD_WORDS);
}

static __always_inline void store_state(hash_word h[8],
					const vec_words v[STATE_QUADS])
{
	unrolled_for(i, STATE_QUADS)
		vec_store(h + i * QUAD_WORDS, (vec32)v[i]);
}

static __always_inline void add_state(vec_words v[STATE_QUADS],
				      const hash_word h[8])
{
	vec_words before[STATE_QUADS];

	load_state(before, h);
	unrolled_for(i, STATE_QUADS)
		v[i] += before[i];
}

/* The rounds that use quad @n of the schedule. */
static __always_inline void stream_step(struct stream *s, const u8 *block,
					int n)
{
	vec_words words;

	if (n < BLOCK_QUADS)
		words = words_from_big_endian(quad_load_fresh(block + 16 * n));
	else
		words = HASH(next_words)(s->w);

	append_words(s->w, words);
	HASH(rounds)(s->v, words + s->k[n]);
}

/* These two enclose the steps of a single block. */
static __always_inline void stream_begin(struct stream *s, const hash_word h[8])
{
	s->k = (const vec_words *)hidden_constants(0);
	load_state(s->v, h);
	HASH(arrange)(s->v);
}

static __always_inline void stream_end(struct stream *s, hash_word h[8])
{
	HASH(restore)(s->v);
	add_state(s->v, h);
	store_state(h, s->v);
}

static __always_inline void compress_streams(int count, hash_word h[][8],
					     const hash_word *from,
					     const u8 *const blocks[],
					     size_t len)
{
	struct stream streams[WEFT_SHA2_NATIVE_LANES] = {};
	size_t at = 0;

	unrolled_for(s, count) {
		load_state(streams[s].v, from + 8 * s);
		HASH(arrange)(streams[s].v);
	}
	do {
		const vec_words *k = (const vec_words *)hidden_constants(0);

		/* There are no registers for it, and the stack is not wiped. */
		unrolled_for(s, count) {
			store_state(h[s], streams[s].v);
			streams[s].k = k;
		}
		barrier();
		unrolled_for(n, STREAM_STEPS)
			unrolled_for(s, count)
				stream_step(&streams[s], blocks[s] + at, n);
		barrier();
		unrolled_for(s, count)
			add_state(streams[s].v, h[s]);
		at += BLOCK_BYTES;
	} while (at != len);
	unrolled_for(s, count) {
		HASH(restore)(streams[s].v);
		store_state(h[s], streams[s].v);
	}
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
