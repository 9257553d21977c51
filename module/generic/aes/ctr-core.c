// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores of counter mode. Their contracts are in cores.h. */
#include "aes/counter.h"
#include "aes/partial.h"

void CORE(ctr_groups)(const struct weft_aes_schedule *forward, u8 *dst,
		      const u8 *src, size_t len, const u8 *nonce, u32 count)
{
	vec32 counter = counter_start(nonce, count);
	struct aes aes;

	aes_init(&aes, forward, false, VEC_REGISTERS - 16);
	for (size_t at = 0; at < len; at += BATCH_BYTES)
		counter_crypt(&aes, dst + at, src + at, BATCH, &counter);
}

/* dst = src ^ pad, for less than a vector. */
static __always_inline void xor_part_of_vector(u8 *dst, const u8 *src,
					       size_t len, vec32 pad)
{
	quad64 last;

	for (; VEC_QUADS > 1 && len >= 16; len -= 16, dst += 16, src += 16) {
		quad_store(dst, quad_load(src) ^ vec_quad(pad, 0));
		pad = vec_rotate_quads(pad, 1);
	}
	last = (quad64)vec_quad(pad, 0);
	xor_partial_block(dst, src, len, last[0], last[1]);
}

void CORE(ctr_short)(const struct weft_aes_schedule *forward, u8 *dst,
		     const u8 *src, size_t len, const u8 *nonce, u32 count)
{
	vec32 counter = counter_start(nonce, count), pad;
	vec32 pads[BATCH] = {};
	struct aes aes;

	aes_init(&aes, forward, false, 0);
	do {
		counter_pads(&aes, pads, len, &counter, NULL);
		unrolled_for(i, BATCH) {
			pad = pads[i];
			if (len < VEC_BYTES)
				goto partial;
			vec_store(dst, vec_load(src) ^ pad);
			dst += VEC_BYTES;
			src += VEC_BYTES;
			len -= VEC_BYTES;
		}
	} while (SEVERAL_BATCHES && len);
	return;

partial:
	if (len)
		xor_part_of_vector(dst, src, len, pad);
}
