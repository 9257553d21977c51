/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The bodies of the ChaCha cores, which the AEAD's cores share. */
#ifndef WEFT_CHACHA_BLOCKS_H
#define WEFT_CHACHA_BLOCKS_H

#include "chacha/batch.h"

#ifdef VEC_QUADS
#include "chacha/rows.h"
#endif

/* weft_chacha_keystream(), in the cheapest layout that makes enough blocks. */
static __always_inline void chacha_keystream(struct weft_chacha_state *state,
					     u8 *out, size_t blocks,
					     struct chacha_side_job job)
{
#ifdef VEC_QUADS
	if (blocks <= VEC_QUADS)
		chacha_rows(state, out, 1, job);
	else if (blocks <= 2 * VEC_QUADS)
		chacha_rows(state, out, 2, job);
	else if (blocks <= 3 * VEC_QUADS)
		chacha_rows(state, out, 3, job);
	else
#endif
		chacha_batch(state, out, NULL, false, job);
	state->counter += blocks;
}

static __always_inline void chacha_crypt_batch(struct weft_chacha_state *state,
					       u8 *dst, const u8 *src,
					       struct chacha_side_job job)
{
	chacha_batch(state, dst, src, true, job);
	state->counter += VEC_LANES;
}

#endif /* WEFT_CHACHA_BLOCKS_H */
