/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What a mode of ChaCha or Salsa keeps from one piece of text to the next. */
#ifndef WEFT_STREAM_STREAM_H
#define WEFT_STREAM_STREAM_H

#include "dispatch/simd.h"
#include "stream/state.h"

/* Keystream that was made ahead of its use, and the state that makes more. */
struct weft_keystream {
	/* One wipe covers the subkey and what was written of the buffer. */
	u8 subkey[WEFT_WIPE_UNIT] __aligned(WEFT_WIPE_UNIT);
	u8 buffer[WEFT_STREAM_BATCH_BYTES(WEFT_MAX_VEC_BYTES)];
	size_t next, end; /* the part of the buffer that is still unused */
	size_t written; /* the most that the buffer has held */
	struct weft_stream_state state;
};

struct weft_stream {
	struct weft_keystream keystream;
	struct weft_simd simd;
	size_t remaining;
};

#endif /* WEFT_STREAM_STREAM_H */
