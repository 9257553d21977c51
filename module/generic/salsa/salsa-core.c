// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The Salsa20 cores. Their contracts are in cores.h. */
#include "salsa/cores.h"
#include "salsa/rounds.h"
#include "stream/blocks.h"

void CORE(salsa_keystream)(struct weft_stream_state *state, u8 *out,
			   size_t blocks)
{
	stream_keystream(state, out, blocks, NO_SIDE_JOB);
}

void CORE(salsa_batches)(struct weft_stream_state *state, u8 *dst,
			 const u8 *src, size_t len, void *scratch)
{
	stream_batches(state, dst, src, len, scratch);
}
