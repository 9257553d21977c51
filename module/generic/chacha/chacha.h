/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The ChaCha mode. Sizes are the caller's to check, @dst is @src or apart from
 * it, and @key must stay in place until the stream is finished.
 */
#ifndef WEFT_CHACHA_MODE_H
#define WEFT_CHACHA_MODE_H

#include "chacha/cores.h"
#include "dispatch/simd.h"

/* Keystream that was made ahead of its use, and the state that makes more. */
struct weft_chacha_keystream {
	/* One wipe covers the subkey and what was written of the buffer. */
	u8 subkey[WEFT_WIPE_UNIT] __aligned(WEFT_WIPE_UNIT);
	u8 buffer[WEFT_CHACHA_BATCH_BYTES(WEFT_MAX_VEC_BYTES)];
	size_t next, end; /* the part of the buffer that is still unused */
	size_t written; /* the most that the buffer has held */
	struct weft_chacha_state state;
};

struct weft_chacha_stream {
	struct weft_chacha_keystream keystream;
	struct weft_simd simd;
	size_t remaining;
};

/* The updates that follow must add up to @len, or less. */
void weft_chacha_stream_start(struct weft_chacha_stream *stream,
			      enum weft_tier tier,
			      enum weft_chacha_variant variant, const u8 *key,
			      const u8 *iv, size_t len);
void weft_chacha_stream_update(struct weft_chacha_stream *stream, u8 *dst,
			       const u8 *src, size_t len);
void weft_chacha_stream_finish(struct weft_chacha_stream *stream);

/* All three in one, for a contiguous message. */
void weft_chacha_crypt(enum weft_tier tier, enum weft_chacha_variant variant,
		       const u8 *key, const u8 *iv, u8 *dst, const u8 *src,
		       size_t len);

#endif /* WEFT_CHACHA_MODE_H */
