/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * CBC's chain, in which each block waits for the one before. A block's last key,
 * the next block and its first key all go into one step, so that the wait is for
 * the rounds alone. Vectors have one quad here.
 */
#ifndef WEFT_AES_CHAIN_H
#define WEFT_AES_CHAIN_H

#include "aes/rounds.h"

static_assert(VEC_QUADS == 1);

#define CHAIN_SPARE_REGISTERS (VEC_REGISTERS - 16)

/* The first step of @block, after the ciphertext or IV at @chain. */
static __always_inline vec32 chain_start(const struct aes *aes, const u8 *chain,
					 vec32 block)
{
	vec32 key = vec_load(aes->keys[0]) ^ block;

	vec_pin(key);
	return aes_step_first(vec_load(chain), key, false);
}

/* The last step of @x, and the first of @block. */
static __always_inline vec32 chain_link(const struct aes *aes, vec32 x,
					vec32 last_key, vec32 block)
{
	return aes_step_across(x, last_key ^ vec_load(aes->keys[0]) ^ block);
}

/* One or more whole blocks. Unless it @stores, only @chain is written. */
static __always_inline void
chain_blocks(const struct weft_aes_schedule *forward, u8 *dst, const u8 *src,
	     size_t len, u8 *chain, bool stores)
{
	struct aes aes;
	vec32 x, last_key;
	size_t at = 0;

	aes_init(&aes, forward, false, CHAIN_SPARE_REGISTERS);
	x = chain_start(&aes, chain, vec_load(src));
	for (;;) {
		vec32 before;

		last_key = aes_middle(&aes, &x, 1);
		if (at + VEC_BYTES == len)
			break;
		before = x;
		x = chain_link(&aes, x, last_key,
			       vec_load(src + at + VEC_BYTES));
		if (stores)
			vec_store(dst + at,
				  aes_step_last(before, last_key, false));
		at += VEC_BYTES;
	}
	x = aes_step_last(x, last_key, false);
	vec_store(chain, x);
	if (stores)
		vec_store(dst + at, x);
}

#endif /* WEFT_AES_CHAIN_H */
