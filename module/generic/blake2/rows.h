/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * BLAKE2's F (RFC 7693, 3.2), with a row of four words in each vector. A block
 * takes as long as its chain of dependencies, which runs through row b.
 */
#ifndef WEFT_BLAKE2_ROWS_H
#define WEFT_BLAKE2_ROWS_H

#include "blake2/schedule.h"
#include "vector/vec.h"

typedef blake2_word blake2_vec __attribute__((vector_size(VEC_BYTES)));

/* Each step is pinned, or the compiler would reorder the sums. */
static __always_inline blake2_vec pinned(blake2_vec row)
{
	vec_pin(row);
	return row;
}

/* Word i becomes word (i + @by) % 4. */
static __always_inline blake2_vec row_turn(blake2_vec x, int by)
{
	if (by % 4 == 1)
		return __builtin_shufflevector(x, x, 1, 2, 3, 0);
	if (by % 4 == 2)
		return __builtin_shufflevector(x, x, 2, 3, 0, 1);
	return __builtin_shufflevector(x, x, 3, 0, 1, 2);
}

static __always_inline blake2_vec row_ror(blake2_vec x, int bits)
{
	if (BLAKE2_BITS == 32)
		return (blake2_vec)vec_rol32((vec32)x, 32 - bits);
	return (blake2_vec)vec_rol64((vec64)x, 64 - bits);
}

/* In a wide vector, broadcasts and blends leave the shuffle units free. */
static __always_inline blake2_vec row_of(const blake2_word words[4])
{
	blake2_vec all[4];

	if (VEC_QUADS == 1)
		return (blake2_vec){ words[0], words[1], words[2], words[3] };

	unrolled_for(i, 4)
		all[i] = pinned((blake2_vec){} + words[i]);
	all[0] = pinned(__builtin_shufflevector(all[0], all[2], 0, 1, 6, 3));
	all[1] = pinned(__builtin_shufflevector(all[1], all[3], 0, 1, 2, 7));
	return __builtin_shufflevector(all[0], all[1], 0, 5, 2, 7);
}

/* Each diagonal is lined up under its word of row b, which is its second. */
static __always_inline blake2_vec message_row(const u8 *block, int round,
					      bool diagonals, int half)
{
	blake2_word words[4];

	unrolled_for(i, 4)
		words[i] = blake2_message_word(
			block, round, diagonals ? 4 + (i + 3) % 4 : i, half);
	return row_of(words);
}

/*
 * Row b is kept as two parts with no bit in common. Where a rotation is two
 * shifts, they are its parts. Adding them one by one takes no longer than
 * joining them first, and lets one shift run a cycle late.
 */
struct parts {
	blake2_vec first, second;
};

static __always_inline struct parts ror_in_parts(blake2_vec x, int bits)
{
	struct parts parts = {};

#if BLAKE2_BITS == 32 && defined(VEC_ROTATES_BY_TWO_SHIFTS)
	parts.first = pinned(x << (32 - bits));
	parts.second = pinned(x >> bits);
#else
	parts.first = pinned(row_ror(x, bits));
#endif
	return parts;
}

static __always_inline blake2_vec joined(struct parts parts)
{
	return parts.first | parts.second;
}

/* a + b + m. Row b is the last to be ready, so the message is added first. */
static __always_inline blake2_vec sum_of(blake2_vec a, struct parts b,
					 blake2_vec m)
{
	return pinned(pinned(pinned(a + m) + b.first) + b.second);
}

struct rows {
	blake2_vec a;
	struct parts b;
	blake2_vec c, d;
};

/* G (3.1), of all four columns or of all four diagonals. */
static __always_inline void blake2_g(struct rows *v, const u8 *block, int round,
				     bool diagonals)
{
	v->a = sum_of(v->a, v->b, message_row(block, round, diagonals, 0));
	v->d = pinned(row_ror(v->d ^ v->a, BLAKE2_R1));
	v->c = pinned(v->c + v->d);
	v->b = ror_in_parts(joined(v->b) ^ v->c, BLAKE2_R2);

	v->a = sum_of(v->a, v->b, message_row(block, round, diagonals, 1));
	v->d = pinned(row_ror(v->d ^ v->a, BLAKE2_R3));
	v->c = pinned(v->c + v->d);
	v->b = ror_in_parts(joined(v->b) ^ v->c, BLAKE2_R4);
}

static __always_inline void blake2_f(blake2_vec h[2], const u8 *block,
				     const blake2_word tweak[4])
{
	struct rows v = {
		.a = h[0],
		.b = { h[1] },
		.c = { blake2_iv(0), blake2_iv(1), blake2_iv(2), blake2_iv(3) },
		.d = { blake2_iv(4), blake2_iv(5), blake2_iv(6), blake2_iv(7) },
	};

	v.d ^= row_of(tweak);
	unrolled_for(step, 2 * BLAKE2_ROUNDS) {
		int round = step / 2, diagonals = step % 2;

		blake2_forget_message(block);
		blake2_g(&v, block, round, diagonals);

		/* From the columns to the diagonals, or back. */
		v.a = pinned(row_turn(v.a, diagonals ? 1 : 3));
		v.d = pinned(row_turn(v.d, 2));
		v.c = pinned(row_turn(v.c, diagonals ? 3 : 1));
	}

	h[0] = pinned(h[0] ^ v.a);
	h[1] = pinned(h[1] ^ v.d);
	h[0] ^= v.c;
	h[1] ^= joined(v.b);
}

#endif /* WEFT_BLAKE2_ROWS_H */
