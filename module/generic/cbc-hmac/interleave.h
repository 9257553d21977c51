/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The cores of CBC with the hash whose native.h has been included, under the names
 * that CBC_HASH() gives. Their contracts are in cores.h.
 */
#include "aes/chain.h"
#include "cbc-hmac/cores.h"

#define AES_BLOCKS (int)(BLOCK_BYTES / VEC_BYTES)

/* Four, or five. */
#define STEPS_PER_AES_BLOCK (STREAM_STEPS / AES_BLOCKS)

void CORE(CBC_HASH(both))(CBC_HASH_PARAMETERS)
{
	struct stream stream = {};
	struct aes aes;
	vec32 x;

	aes_init(&aes, schedule, false, 0);
	x = chain_start(&aes, chain, vec_load(src));
	stream_begin(&stream, h);
	unrolled_for(n, AES_BLOCKS) {
		const int step = n * STEPS_PER_AES_BLOCK;
		const int halfway = step + AES_COMMON_STEPS / 2;
		vec32 before, last_key;

		scalar_pin(aes.common);
		aes_extra_steps(&aes, &x, 1);
		unrolled_for(i, AES_COMMON_STEPS) {
			aes_steps(&aes, &x, 1, aes_key(&aes, i));
			if (i % 2)
				stream_step(&stream, block, step + i / 2);
		}
		last_key = aes_wind_up(&aes, &x, 1);

		before = x;
		if (n < AES_BLOCKS - 1)
			x = chain_link(&aes, x, last_key,
				       vec_load(src + (n + 1) * VEC_BYTES));
		before = aes_step_last(before, last_key, false);
		if (n == AES_BLOCKS - 1)
			vec_store(chain, before);
		vec_store(dst + n * VEC_BYTES, before);
		if (halfway < step + STEPS_PER_AES_BLOCK)
			stream_step(&stream, block, halfway);
	}
	stream_end(&stream, h);
}

void CORE(CBC_HASH(cipher))(CBC_PARAMETERS)
{
	chain_blocks(schedule, dst, src, len, chain, true);
}
