/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The source of both cores: F (RFC 7693, 3.2), over one layout or the other. */
#ifndef WEFT_BLAKE2_COMPRESS_H
#define WEFT_BLAKE2_COMPRESS_H

/* One message fills a row of four words, and no more. */
#define VEC_USEFUL_BYTES (4 * BLAKE2_BITS / 8)

#include "blake2/schedule.h"
#include "vec.h"

#ifdef VEC_QUADS
#include "blake2/rows.h"
#else
#include "blake2/words.h"
#endif

void CORE(BLAKE2_COMPRESS)(blake2_word h[8], const u8 *blocks, size_t len,
			   u64 counter, blake2_word final)
{
	const u8 *end = blocks + len;
	struct blake2_work work;

	blake2_enter(&work, h);
	do {
		blake2_begin_block(&work, counter,
				   BLAKE2_BITS == 32 ? counter >> 32 : 0, final);
		unrolled_for(round, BLAKE2_ROUNDS) {
			/* Or the compiler would keep the words, and spill them. */
			scalar_pin(blocks);
			blake2_round(&work, blocks, round);
		}
		blake2_end_block(&work);

		counter += BLAKE2_BLOCK_SIZE;
		blocks += BLAKE2_BLOCK_SIZE;
	} while (blocks != end);
	blake2_leave(&work, h);
}

#endif /* WEFT_BLAKE2_COMPRESS_H */
