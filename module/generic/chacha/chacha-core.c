// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The ChaCha cores. Their contracts are in cores.h. */
#include "chacha/blocks.h"
#include "chacha/cores.h"

void CORE(chacha_keystream)(struct weft_stream_state *state, u8 *out,
			    size_t blocks)
{
	stream_keystream(state, out, blocks, NO_SIDE_JOB);
}

void CORE(chacha_batches)(struct weft_stream_state *state, u8 *dst,
			  const u8 *src, size_t len, void *scratch)
{
	stream_batches(state, dst, src, len, scratch);
}
