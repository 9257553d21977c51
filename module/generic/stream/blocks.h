/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The bodies of the cores of ChaCha, Salsa and the AEAD. */
#ifndef WEFT_STREAM_BLOCKS_H
#define WEFT_STREAM_BLOCKS_H

#include "stream/batch.h"

/*
 * One batch leaves units idle. stream_runs() fills them, STREAM_RUN_BYTES at a
 * time. With more registers, a cipher may have defined its own.
 */
#if VEC_REGISTERS == 16 && VEC_LANES > 1
#include "stream/memory-pairs.h"
#endif

#ifdef VEC_QUADS
#include "stream/rows.h"
#endif

/* A *_keystream core, in the cheapest layout that makes enough blocks. */
static __always_inline void stream_keystream(struct weft_stream_state *state,
					     u8 *out, size_t blocks,
					     struct side_job job)
{
#ifdef VEC_QUADS
	if (blocks <= VEC_QUADS)
		stream_rows(state, out, 1, job);
	else if (blocks <= 2 * VEC_QUADS)
		stream_rows(state, out, 2, job);
	else if (blocks <= 3 * VEC_QUADS)
		stream_rows(state, out, 3, job);
	else
#endif
		stream_batch(state, out, NULL, false, job);
	state->counter += blocks;
}

static __always_inline void stream_crypt_batch(struct weft_stream_state *state,
					       u8 *dst, const u8 *src,
					       struct side_job job)
{
	stream_batch(state, dst, src, true, job);
	state->counter += VEC_LANES;
}

/* A *_batches core. */
static __always_inline void stream_batches(struct weft_stream_state *state,
					   u8 *dst, const u8 *src, size_t len,
					   void *scratch)
{
	const u8 *end = src + len;

#ifdef STREAM_RUN_BYTES
	len -= len % STREAM_RUN_BYTES;
	if (len) {
		stream_runs(state, dst, src, len, scratch);
		dst += len;
		src += len;
	}
#endif
	while (src != end) {
		stream_crypt_batch(state, dst, src, NO_SIDE_JOB);
		dst += STREAM_BATCH_BYTES;
		src += STREAM_BATCH_BYTES;
	}
}

#endif /* WEFT_STREAM_BLOCKS_H */
