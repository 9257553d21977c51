// SPDX-License-Identifier: GPL-2.0 OR MIT
/* HSalsa20: what the rounds leave in place of the constants and the nonce. */
#include "salsa/cores.h"
#include "salsa/rounds.h"
#include "stream/batch.h"

void CORE(hsalsa)(u8 subkey[WEFT_SALSA_KEY_SIZE],
		  const u8 key[WEFT_SALSA_KEY_SIZE],
		  const u8 nonce[WEFT_HSALSA20_NONCE_SIZE])
{
	vec32 x[STREAM_WORDS];

	unrolled_for(i, 4) {
		x[cipher_place(5 * i)] =
			vec_splat_le32(stream_constants + 4 * i);
		x[cipher_place(1 + i)] = vec_splat_le32(key + 4 * i);
		x[cipher_place(6 + i)] = vec_splat_le32(nonce + 4 * i);
		x[cipher_place(11 + i)] = vec_splat_le32(key + 16 + 4 * i);
	}

	stream_permute(x, SALSA20_DOUBLE_ROUNDS, NO_SIDE_JOB);

	unrolled_for(i, 4) {
		vec_store(subkey + 4 * i, x[cipher_place(5 * i)]);
		vec_store(subkey + 16 + 4 * i, x[cipher_place(6 + i)]);
	}
}
