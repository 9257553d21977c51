// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The ChaCha cores. Their contracts are in cores.h. */
#include "chacha/blocks.h"
#include "chacha/pairs.h"

void CORE(chacha_keystream)(struct weft_chacha_state *state, u8 *out,
			    size_t blocks)
{
	chacha_keystream(state, out, blocks, CHACHA_NO_SIDE_JOB);
}

void CORE(chacha_batches)(struct weft_chacha_state *state, u8 *dst,
			  const u8 *src, size_t len, void *scratch)
{
	const u8 *end = src + len;

	if (CHACHA_PAIRS_PAY && len >= CHACHA_PAIR_BYTES) {
		size_t paired = round_down(len, CHACHA_PAIR_BYTES);

		chacha_pairs(state, dst, src, paired, scratch);
		dst += paired;
		src += paired;
	}
	while (src != end) {
		chacha_crypt_batch(state, dst, src, CHACHA_NO_SIDE_JOB);
		dst += CHACHA_BATCH_BYTES;
		src += CHACHA_BATCH_BYTES;
	}
}
