// SPDX-License-Identifier: GPL-2.0 OR MIT
/* A whole short ChaCha message in one call. The contract is in cores.h. */
#include "chacha/rows.h"
#include "memory/bytes.h"

void CORE(chacha_short)(const struct weft_chacha_state *state, u8 *dst,
			const u8 *src, size_t len)
{
	u8 keystream[WEFT_CHACHA_SET_BYTES(VEC_BYTES)] __aligned(VEC_BYTES);

	chacha_rows(state, keystream, 1, CHACHA_NO_SIDE_JOB);
	xor_bytes(dst, src, keystream, len);
	wipe_bytes(keystream, sizeof(keystream));
}
