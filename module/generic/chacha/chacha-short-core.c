// SPDX-License-Identifier: GPL-2.0 OR MIT
/* A whole short ChaCha message in one call. The contract is in cores.h. */
#include "chacha/cores.h"
#include "chacha/rounds.h"
#include "memory/bytes.h"
#include "stream/rows.h"

void CORE(chacha_short)(const struct weft_stream_state *state, u8 *dst,
			const u8 *src, size_t len)
{
	u8 keystream[WEFT_STREAM_SET_BYTES(VEC_BYTES)] __aligned(VEC_BYTES);

	stream_rows(state, keystream, 1, NO_SIDE_JOB);
	xor_bytes(dst, src, keystream, len);
	wipe_bytes(keystream, sizeof(keystream));
}
