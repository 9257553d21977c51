// SPDX-License-Identifier: GPL-2.0 OR MIT
/* CBC's decryption, whose blocks are independent. Its contract is in cores.h. */
#include "aes/rounds.h"
#include "text.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

#if VEC_QUADS == 4
/* A BATCH only just covers the rounds' latency, and leaves gaps at its ends. */
#define LONG_BATCH (2 * BATCH)
#define KEY_REGISTERS 11
#else
#define LONG_BATCH BATCH
#define KEY_REGISTERS (VEC_REGISTERS - 16)
#endif

/* The block at @chain, and all but the last of those in @v. */
static __always_inline vec32 blocks_before(vec32 v, const u8 *chain)
{
#if VEC_QUADS == 1
	return vec_load(chain);
#else
	return vec_insert_quad(vec_rotate_quads(v, VEC_QUADS - 1), 0, chain);
#endif
}

/* Takes @n vectors off @text. It may be in place, so every load comes first. */
static __always_inline void take_vectors(struct aes *aes, struct text *text,
					 u8 *chain, int n)
{
	const u8 *src = text->src;
	vec32 x[LONG_BATCH], before, last_key;

	unrolled_for(i, n)
		x[i] = vec_load(src + i * VEC_BYTES);
	before = blocks_before(x[0], chain);
	quad_store(chain, quad_load(src + n * VEC_BYTES - BLOCK));

	last_key = aes_but_last(aes, x, n);
	unrolled_for(i, n) {
		if (i)
			before = vec_load(src + i * VEC_BYTES - BLOCK);
		x[i] = aes_step_last_xor(x[i], last_key, before, true);
	}
	unrolled_for(i, n)
		vec_store(text->dst + i * VEC_BYTES, x[i]);
	text_advance(text, n * VEC_BYTES);
}

static __always_inline void take_block(struct aes *aes, struct text *text,
				       u8 *chain)
{
	vec32 x = vec_load_quad(text->src), before = vec_load_quad(chain);
	vec32 last_key;

	quad_store(chain, vec_quad(x, 0));
	last_key = aes_but_last(aes, &x, 1);
	x = aes_step_last_xor(x, last_key, before, true);
	quad_store(text->dst, vec_quad(x, 0));
	text_advance(text, BLOCK);
}

void CORE(cbc_decrypt)(CBC_PARAMETERS)
{
	struct text text = { dst, src, len };
	struct aes aes;

	aes_init(&aes, schedule, true, KEY_REGISTERS);
	while (text.len >= LONG_BATCH * VEC_BYTES)
		take_vectors(&aes, &text, chain, LONG_BATCH);
	if (VEC_QUADS == 4 && text.len >= BATCH_BYTES)
		take_vectors(&aes, &text, chain, BATCH);
	if (!text.len)
		return;

	if (BATCH > 4 && text.len >= 4 * VEC_BYTES)
		take_vectors(&aes, &text, chain, 4);
	if (text.len >= 2 * VEC_BYTES)
		take_vectors(&aes, &text, chain, 2);
	if (text.len >= VEC_BYTES)
		take_vectors(&aes, &text, chain, 1);
	while (VEC_QUADS > 1 && text.len)
		take_block(&aes, &text, chain);
}
