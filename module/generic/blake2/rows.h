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

#define blake2_set(row, value) \
	do {                   \
		row = (value); \
		vec_pin(row);  \
	} while (0)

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
		blake2_set(all[i], (blake2_vec){} + words[i]);
	blake2_set(all[0], __builtin_shufflevector(all[0], all[2], 0, 1, 6, 3));
	blake2_set(all[1], __builtin_shufflevector(all[1], all[3], 0, 1, 2, 7));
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
static __always_inline void ror_in_parts(blake2_vec parts[2], blake2_vec x,
					 int bits)
{
#if BLAKE2_BITS == 32 && defined(VEC_ROTATES_BY_TWO_SHIFTS)
	blake2_set(parts[0], x << (32 - bits));
	blake2_set(parts[1], x >> bits);
#else
	blake2_set(parts[0], row_ror(x, bits));
	parts[1] = (blake2_vec){};
#endif
}

static __always_inline void blake2_f(blake2_vec h[2], const u8 *block,
				     const blake2_word tweak[4])
{
	blake2_vec a = h[0], b[2] = { h[1] };
	blake2_vec c = { blake2_iv(0), blake2_iv(1), blake2_iv(2),
			 blake2_iv(3) };
	blake2_vec d = { blake2_iv(4), blake2_iv(5), blake2_iv(6),
			 blake2_iv(7) };

	d ^= row_of(tweak);
	unrolled_for(step, 2 * BLAKE2_ROUNDS) {
		int round = step / 2, diagonals = step % 2;

		blake2_forget_message(block);
		unrolled_for(half, 2) {
			blake2_set(a, a + message_row(block, round, diagonals,
						      half));
			blake2_set(a, a + b[0]);
			blake2_set(a, a + b[1]);
			blake2_set(d, row_ror(d ^ a, blake2_d_rotation(half)));
			blake2_set(c, c + d);
			ror_in_parts(b, (b[0] | b[1]) ^ c,
				     blake2_b_rotation(half));
		}

		/* From the columns to the diagonals, or back. */
		blake2_set(a, row_turn(a, diagonals ? 1 : 3));
		blake2_set(d, row_turn(d, 2));
		blake2_set(c, row_turn(c, diagonals ? 3 : 1));
	}

	blake2_set(h[0], h[0] ^ a);
	blake2_set(h[1], h[1] ^ d);
	h[0] ^= c;
	h[1] ^= b[0] | b[1];
}

#endif /* WEFT_BLAKE2_ROWS_H */
