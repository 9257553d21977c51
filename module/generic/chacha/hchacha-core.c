// SPDX-License-Identifier: GPL-2.0 OR MIT
/* HChaCha: the permutation's first and last rows, with no final addition. */
#include "chacha/cores.h"
#include "chacha/rounds.h"
#include "stream/batch.h"

void CORE(hchacha)(u8 subkey[WEFT_CHACHA_KEY_SIZE],
		   const u8 key[WEFT_CHACHA_KEY_SIZE],
		   const u8 nonce[WEFT_HCHACHA_NONCE_SIZE], u32 double_rounds)
{
	vec32 x[STREAM_WORDS];

	unrolled_for(i, 4) {
		x[i] = vec_splat_le32(stream_constants + 4 * i);
		x[4 + i] = vec_splat_le32(key + 4 * i);
		x[8 + i] = vec_splat_le32(key + 16 + 4 * i);
		x[12 + i] = vec_splat_le32(nonce + 4 * i);
	}

	stream_permute(x, double_rounds, NO_SIDE_JOB);

	unrolled_for(i, 4) {
		vec_store(subkey + 4 * i, x[i]);
		vec_store(subkey + 16 + 4 * i, x[12 + i]);
	}
}
