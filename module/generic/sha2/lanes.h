/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* SHA-2 of as many messages as a vector has words, one to a lane. */
#ifndef WEFT_SHA2_LANES_H
#define WEFT_SHA2_LANES_H

#define ROUNDS_IN_LANES
#include "sha2/ring.h"
#include "sha2/round.h"

#define LANES (VEC_BYTES / WORD_BYTES)

static_assert(!RING_IS_IN_MEMORY ||
		      16 * VEC_BYTES <= WEFT_SHA2_LANES_SCRATCH_BYTES,
	      "the ring must fit in the scratch");

/* Transposes the words in each quad. */
static __always_inline void transpose(vec32 x[QUAD_WORDS])
{
#if WORD_BITS == 32
	vec_transpose_words(x);
#else
	vec64 first = (vec64)x[0], second = (vec64)x[1];

	x[0] = (vec32)vec_low_halves(first, second);
	x[1] = (vec32)vec_high_halves(first, second);
#endif
}

/* Word i of the 16 bytes at @at in each row goes to that row's lane of x[i]. */
static __always_inline void load_columns(vec32 x[QUAD_WORDS],
					 const u8 *const rows[LANES], size_t at)
{
	unrolled_for(i, QUAD_WORDS) {
		const u8 *quads[VEC_QUADS];

		unrolled_for(q, VEC_QUADS)
			quads[q] = rows[q * QUAD_WORDS + i] + at;
		x[i] = vec_gather_quads(quads);
	}
	transpose(x);
}

static __always_inline void load_states(vec_words v[8], hash_word h[LANES][8])
{
	const u8 *rows[LANES];

	unrolled_for(lane, LANES)
		rows[lane] = (const u8 *)h[lane];
	unrolled_for(part, STATE_QUADS) {
		vec32 x[QUAD_WORDS];

		load_columns(x, rows, 16 * part);
		unrolled_for(i, QUAD_WORDS)
			v[part * QUAD_WORDS + i] = (vec_words)x[i];
	}
}

static __always_inline void store_states(hash_word h[LANES][8],
					 const vec_words v[8])
{
	unrolled_for(part, STATE_QUADS) {
		vec32 x[QUAD_WORDS];

		unrolled_for(i, QUAD_WORDS)
			x[i] = (vec32)v[part * QUAD_WORDS + i];
		transpose(x);
		unrolled_for(lane, LANES) {
			quad_store(&h[lane][part * QUAD_WORDS],
				   vec_quad(x[lane % QUAD_WORDS], 0));
			x[lane % QUAD_WORDS] =
				vec_rotate_quads(x[lane % QUAD_WORDS], 1);
		}
	}
}

static __always_inline void
load_blocks(vec_words w[16], const u8 *const blocks[LANES], size_t at)
{
	unrolled_for(part, BLOCK_QUADS) {
		vec32 x[QUAD_WORDS];

		/* There are too many pointers to keep in registers. */
		barrier();
		load_columns(x, blocks, at + 16 * part);
		unrolled_for(i, QUAD_WORDS)
			ring_set(w, part * QUAD_WORDS + i,
				 words_from_big_endian(x[i]));
	}
}

/* A word is renewed long before its round, so that no round waits for one. */
static __always_inline void all_rounds(vec_words v[8], vec_words w[16])
{
	const hash_word *k = hidden_constants(0);

	do {
		unrolled_for(t, 16) {
			sha2_round(v, w[t] + k[t]);
			ring_renew(w, t);
		}
		k += 16;
	} while (k != round_constants + ROUNDS - 16);

	k = hidden_constants(ROUNDS - 16);
	unrolled_for(t, 16)
		sha2_round(v, w[t] + k[t]);
}

static __always_inline void compress_lanes(LANES_PARAMETERS(hash_word))
{
	/* Until the end, @h holds the states by lanes. */
	u8 *before = (u8 *)h;
	vec_words v[8], in_registers[16];
	vec_words *w = RING_IS_IN_MEMORY ? scratch : in_registers;
	size_t at = 0;

	load_states(v, h);
	do {
		unrolled_for(i, 8)
			vec_store(before + i * VEC_BYTES, (vec32)v[i]);
		load_blocks(w, blocks, at);
		all_rounds(v, w);
		unrolled_for(i, 8)
			v[i] += (vec_words)vec_load(before + i * VEC_BYTES);
		at += BLOCK_BYTES;
	} while (at != len);
	store_states(h, v);
}

#endif /* WEFT_SHA2_LANES_H */
