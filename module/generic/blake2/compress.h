/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The source of both cores: the loop around F, in one layout or the other. */
#ifndef WEFT_BLAKE2_COMPRESS_H
#define WEFT_BLAKE2_COMPRESS_H

/* One message fills a row of four words, and no more. */
#define VEC_USEFUL_BYTES (4 * BLAKE2_BITS / 8)

#include "blake2/variant.h"
#include "vector/vec.h"

/* Each defines blake2_vec, of one word or four, and blake2_f() over it. */
#ifdef VEC_QUADS
#include "blake2/rows.h"
#else
#include "blake2/words.h"
#endif

#define VEC_WORDS (sizeof(blake2_vec) / sizeof(blake2_word))

void CORE(BLAKE2_COMPRESS)(blake2_word h[8], const u8 *blocks, size_t len,
			   u64 counter, blake2_word final)
{
	const u8 *end = blocks + len;
	blake2_vec chain[8 / VEC_WORDS];

	unrolled_for(i, ARRAY_SIZE(chain))
		chain[i] = load_as(blake2_vec, h + i * VEC_WORDS);

	do {
		/* What is XORed into row d. Only BLAKE2s counts past a word. */
		u32 high = BLAKE2_BITS == 32 ? counter >> 32 : 0;
		const blake2_word tweak[4] = { counter, high, final };

		blake2_f(chain, blocks, tweak);
		counter += BLAKE2_BLOCK_SIZE;
		blocks += BLAKE2_BLOCK_SIZE;
		/* Or GCC derives one from the other, and no proof follows. */
		scalar_pin(blocks);
	} while (blocks != end);

	unrolled_for(i, ARRAY_SIZE(chain))
		store_as(blake2_vec, h + i * VEC_WORDS, chain[i]);
}

#endif /* WEFT_BLAKE2_COMPRESS_H */
