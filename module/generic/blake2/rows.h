/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * BLAKE2 with one row of the working vector in each vector register. A block
 * takes as long as its chain of dependencies, which runs through row b.
 *
 * Where a vector is twice the size of a row, each word is there twice. Shifting
 * the pair then rotates its first word, in one step where it would take two.
 * The second is made good only where it is needed, and off the chain.
 */
#ifndef WEFT_BLAKE2_ROWS_H
#define WEFT_BLAKE2_ROWS_H

#include "blake2/schedule.h"
#include "vec.h"

#define WORDS_ARE_PAIRED (VEC_BYTES == 8 * sizeof(blake2_word))

typedef blake2_word row __attribute__((vector_size(VEC_BYTES)));
typedef blake2_word packed_row __attribute__((vector_size(VEC_USEFUL_BYTES)));

struct blake2_work {
	row h[2];
	row a, b, c, d;
};

static __always_inline row pinned(row x)
{
	vec_pin(x);
	return x;
}

#if BLAKE2_BITS == 32 && VEC_QUADS == 2
#define row_unpack(x) __builtin_shufflevector(x, x, 0, 0, 1, 1, 2, 2, 3, 3)
#define row_pack(x) __builtin_shufflevector(x, x, 0, 2, 4, 6)
#define ROW(w, x, y, z) ((row){ w, w, x, x, y, y, z, z })
#else
#define row_unpack(x) (x)
#define row_pack(x) (x)
#define ROW(w, x, y, z) ((row){ w, x, y, z })
#endif

#define row_of_iv(i) \
	ROW(blake2_iv(i), blake2_iv(i + 1), blake2_iv(i + 2), blake2_iv(i + 3))

#define BLEND_WORD(i, mask) \
	(i) + ((mask) >> (i) / VEC_QUADS & 1) * VEC_LANES
#define BLEND_QUAD(q, mask)                                       \
	BLEND_WORD(4 * (q), mask), BLEND_WORD(4 * (q) + 1, mask), \
		BLEND_WORD(4 * (q) + 2, mask), BLEND_WORD(4 * (q) + 3, mask)

/* Word i is that of @y if bit i of @mask is set, and else that of @x. */
#define row_blend(x, y, mask)                                       \
	pinned((row)__builtin_shufflevector((vec32)(x), (vec32)(y), \
					    EACH_QUAD(BLEND_QUAD, mask)))

static __always_inline row row_gather(const blake2_word words[4])
{
#ifdef VEC_BROADCAST_QUAD
	row all[4];

	unrolled_for(i, 4)
		all[i] = pinned((row){} + words[i]);
	return row_blend(row_blend(all[0], all[1], 0x2),
			 row_blend(all[2], all[3], 0x8), 0xc);
#else
	return ROW(words[0], words[1], words[2], words[3]);
#endif
}

/* Word i becomes word (i + @by) % 4. */
static __always_inline row row_turn(row x, int by)
{
#if VEC_QUADS == 1
	return vec_rotate_words(x, by);
#else
	vec32 v = (vec32)x, swapped;

	asm("vperm2i128 $1, %1, %1, %0" : "=x"(swapped) : "x"(v));

	if (by % 4 == 1)
		return (row)shuffle_words(v, swapped, 2, 3, Y(0), Y(1));
	if (by % 4 == 3)
		return (row)shuffle_words(swapped, v, 2, 3, Y(0), Y(1));
	return (row)swapped;
#endif
}

#define ROR_BYTE(lane, i, n) 8 * (lane) + ((i) + (n)) % sizeof(blake2_word)
#define ROR_LANE(l, n) \
	ROR_BYTE(l, 0, n), ROR_BYTE(l, 1, n), ROR_BYTE(l, 2, n), ROR_BYTE(l, 3, n), \
	ROR_BYTE(l, 4, n), ROR_BYTE(l, 5, n), ROR_BYTE(l, 6, n), ROR_BYTE(l, 7, n)

static __always_inline row row_xor_ror(row x, row y, int bits)
{
#if VEC_QUADS == 1
	return vec_rol32(x ^ y, 32 - bits);
#else
	static const vec8 by_bytes[] = {
		QUADS_OF(ROR_LANE(0, 1), ROR_LANE(1, 1)),
		QUADS_OF(ROR_LANE(0, 2), ROR_LANE(1, 2)),
		QUADS_OF(ROR_LANE(0, 3), ROR_LANE(1, 3)),
	};
	if (WORDS_ARE_PAIRED && bits % 8) {
		x = pinned((row)shuffle_words((vec32)x, (vec32)x, 0, 0, 2, 2));
		return (row)((vec64)(x ^ y) >> bits);
	}
	x ^= y;
	if (bits == 32)
		return (row)shuffle_words((vec32)x, (vec32)x, 1, 0, 3, 2);
	if (bits % 8 == 0)
		return (row)vec_permute_bytes((vec32)x, &by_bytes[bits / 8 - 1]);
	if (VEC_REGISTERS == 32)
		return x >> bits | x << (BLAKE2_BITS - bits);
	return x >> bits | pinned(x + x);
#endif
}

static __always_inline void blake2_enter(struct blake2_work *v,
					 const blake2_word h[8])
{
	unrolled_for(i, 2) {
		packed_row words = load_as(packed_row, h + 4 * i);

		v->h[i] = row_unpack(words);
	}
}

static __always_inline void blake2_begin_block(struct blake2_work *v,
					       blake2_word t0, blake2_word t1,
					       blake2_word f0)
{
	v->a = v->h[0];
	v->b = v->h[1];
	v->c = row_of_iv(0);
	v->d = row_of_iv(4) ^ row_gather((blake2_word[4]){ t0, t1, f0 });
}

static __always_inline row message_row(const u8 *block, int round, int diagonal, int half)
{
	blake2_word m[4];

	unrolled_for(i, 4)
		m[i] = blake2_message_word(block, round,
					   diagonal ? 4 + (i + 3) % 4 : i, half);
	return row_gather(m);
}

static __always_inline void blake2_round(struct blake2_work *v, const u8 *block,
					 int round)
{
	unrolled_for(diagonal, 2) {
		int by = diagonal ? 3 : 1;

		unrolled_for(half, 2) {
			v->a = pinned(v->a + message_row(block, round, diagonal, half));
			v->a = pinned(v->a + v->b);
			v->d = pinned(row_xor_ror(v->d, v->a, blake2_d_rotation(half)));
			if (half)
				v->a = pinned(row_turn(v->a, 3 * by));
			v->c = pinned(v->c + v->d);
			v->b = pinned(row_xor_ror(v->b, v->c, blake2_b_rotation(half)));
		}
		v->d = pinned(row_turn(v->d, 2 * by));
		v->c = pinned(row_turn(v->c, by));
	}
}

static __always_inline void blake2_end_block(struct blake2_work *v)
{
	v->h[0] = pinned(v->h[0] ^ v->a) ^ v->c;
	v->h[1] = pinned(v->h[1] ^ v->d) ^ v->b;
}

static __always_inline void blake2_leave(struct blake2_work *v,
					 blake2_word h[8])
{
	unrolled_for(i, 2)
		store_as(packed_row, h + 4 * i, row_pack(v->h[i]));
}

#endif /* WEFT_BLAKE2_ROWS_H */
