/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * AES on a batch of four blocks in general registers, with no tables.
 *
 * Plane i has bit i of all 64 bytes, at position 16 * row + 4 * column + block.
 * The schedule is the one that every tier uses, so each round slices its key.
 */
#ifndef WEFT_AES_BITSLICED_H
#define WEFT_AES_BITSLICED_H

#include "aes/bitsliced-sbox.h"
#include "aes/cores.h"

#define BATCH 4

/* Before slicing, the same words hold the blocks' little-endian halves. */
#define LOW_HALF(block) (block)
#define HIGH_HALF(block) (BATCH + (block))

/*
 * A bit has an address: the number of its word, and its position there. This
 * exchanges the bit worth @word in the one with that worth @position in the
 * other.
 */
static __always_inline void exchange(u64 x[PLANES], int word, int position)
{
	/* The positions that lack that bit: 0x5555..., 0x3333... and so on. */
	const u64 lower = ~0ULL / ((1ULL << position) + 1);

	unrolled_for(i, PLANES) {
		if (!(i & word)) {
			u64 change = (x[i] >> position ^ x[i + word]) & lower;

			x[i] ^= change << position;
			x[i + word] ^= change;
		}
	}
}

/*
 * Highest first, the bits of an address go from (c1 k1 k0, c0 r1 r0 i2 i1 i0)
 * to (i2 i1 i0, r1 r0 c1 c0 k1 k0), for bit i in row r and column c of block k.
 */
static __always_inline void slice(u64 x[PLANES])
{
	exchange(x, 4, 8);
	exchange(x, 4, 16);
	exchange(x, 4, 32);
	exchange(x, 4, 4);
	exchange(x, 2, 2);
	exchange(x, 1, 1);
}

static __always_inline void unslice(u64 x[PLANES])
{
	exchange(x, 1, 1);
	exchange(x, 2, 2);
	exchange(x, 4, 4);
	exchange(x, 4, 32);
	exchange(x, 4, 16);
	exchange(x, 4, 8);
}

/* Fills a batch with one block. Most of the work of slicing it is shared. */
static __always_inline void load_copies(u64 x[PLANES], const u8 *block)
{
	unrolled_for(i, BATCH) {
		x[LOW_HALF(i)] = get_unaligned_le64(block);
		x[HIGH_HALF(i)] = get_unaligned_le64(block + 8);
	}
}

static __always_inline void store_first(u8 *block, const u64 x[PLANES])
{
	put_unaligned_le64(x[LOW_HALF(0)], block);
	put_unaligned_le64(x[HIGH_HALF(0)], block + 8);
}

static __always_inline void add_round_key(u64 x[PLANES], const u8 *key)
{
	u64 planes[PLANES];

	load_copies(planes, key);
	slice(planes);
	unrolled_for(i, PLANES)
		x[i] ^= planes[i];
}

#define ROW(n) (1ULL << 16 * (n))

/* In @rows, each column takes the place of the one @n before it. */
static __always_inline u64 rotate_columns(u64 plane, u64 rows, int n)
{
	const u64 all = rows * 0xffff, early = rows * (0xffff >> 4 * n);

	return (plane & ~all) | (plane >> 4 * n & early) |
	       (plane << (16 - 4 * n) & (all ^ early));
}

static __always_inline void shift_rows(u64 x[PLANES], bool inverse)
{
	unrolled_for(i, PLANES) {
		x[i] = rotate_columns(x[i], ROW(1) | ROW(3), inverse ? 3 : 1);
		x[i] = rotate_columns(x[i], ROW(2) | ROW(3), 2);
	}
}

/* Each row takes the place of the one @n before it. */
static __always_inline u64 rotate_rows(u64 plane, int n)
{
	return plane >> 16 * n | plane << (64 - 16 * n);
}

/* FIPS 197's xTimes(), as a map for map_bytes(). */
#define TIMES_X 0x1b80402010080402ULL

/* Row r becomes 2 (s[r] + s[r + 1]) + s[r + 1] + (s[r + 2] + s[r + 3]). */
static __always_inline void mix_columns(u64 x[PLANES])
{
	u64 pairs[PLANES];

	unrolled_for(i, PLANES) {
		u64 next = rotate_rows(x[i], 1);

		pairs[i] = x[i] ^ next;
		x[i] = next ^ rotate_rows(pairs[i], 2);
	}
	map_bytes(pairs, TIMES_X);
	unrolled_for(i, PLANES)
		x[i] ^= pairs[i];
}

/* InvMixColumns() is MixColumns() of the rows s[r] + 4 (s[r] + s[r + 2]). */
static __always_inline void inverse_mix_columns(u64 x[PLANES])
{
	u64 pairs[PLANES];

	unrolled_for(i, PLANES)
		pairs[i] = x[i] ^ rotate_rows(x[i], 2);
	map_bytes(pairs, TIMES_X);
	map_bytes(pairs, TIMES_X);
	unrolled_for(i, PLANES)
		x[i] ^= pairs[i];
	mix_columns(x);
}

/* Cipher() or EqInvCipher() of each block in @batch, which is not sliced. */
static __always_inline void
crypt_batch(u64 batch[PLANES], const struct weft_aes_schedule *schedule,
	    bool inverse)
{
	const size_t rounds = schedule->rounds;
	u64 x[PLANES];

	unrolled_for(i, PLANES)
		x[i] = batch[i];
	slice(x);

	for (size_t round = 0;; round++) {
		add_round_key(x, schedule->keys[round]);
		if (round == rounds)
			break;
		sub_bytes(x, inverse);
		shift_rows(x, inverse);
		if (round + 1 == rounds)
			continue;
		if (inverse)
			inverse_mix_columns(x);
		else
			mix_columns(x);
	}

	unslice(x);
	unrolled_for(i, PLANES)
		batch[i] = x[i];
}

/* Modulo x^128 + x^7 + x^2 + x + 1, for XTS and CMAC. */
static __always_inline void times_x(u64 *low, u64 *high)
{
	u64 carry = -(*high >> 63);

	/* A compiler that knew it for a mask might branch on it. */
	scalar_pin(carry);
	*high = *high << 1 | *low >> 63;
	*low = *low << 1 ^ (carry & 0x87);
}

#endif /* WEFT_AES_BITSLICED_H */
