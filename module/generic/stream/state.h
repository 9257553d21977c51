/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * What the cores of ChaCha and Salsa work on. Each cipher has these two:
 *
 * *_keystream() writes @blocks blocks of keystream, from one up to a batch. It
 * may write the blocks that follow too, up to the end of a set.
 *
 * *_batches() encrypts @len bytes: whole batches, from one up to a section.
 * Given two or more, it may leave secrets in @scratch, which is aligned to a
 * vector and holds two batches or the widest tier's one, whichever is less.
 */
#ifndef WEFT_STREAM_STATE_H
#define WEFT_STREAM_STATE_H

#include "dispatch/tier.h"

#define WEFT_STREAM_KEY_SIZE 32
#define WEFT_STREAM_BLOCK_SIZE 64

/* A batch is one block for each 32-bit lane of a vector. */
#define WEFT_STREAM_BATCH_BYTES(vec_bytes) ((vec_bytes) / 4 * 64)

/* A set is one block for each 128 bits of a vector. */
#define WEFT_STREAM_SET_BYTES(vec_bytes) ((vec_bytes)*4)

/*
 * The key is not copied: a vector load that follows narrow stores stalls, and a
 * copy would have to be wiped.
 */
struct weft_stream_state {
	const u8 *key;
	u32 counter; /* of the next block; each core advances it */
	u32 nonce[3];
	u32 double_rounds; /* 6 or 10 */
};

#endif /* WEFT_STREAM_STATE_H */
