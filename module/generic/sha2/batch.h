/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The steps of weft_sha256_many() and weft_sha512_many(). They are not static,
 * because each is proved by itself.
 */
#ifndef WEFT_SHA2_BATCH_H
#define WEFT_SHA2_BATCH_H

#include "dispatch/simd.h"
#include "sha2/cores.h"

/* A native tier's are no more than its vectors would give. */
#define WEFT_SHA2_MAX_LANES(word) DIV_ROUND_UP(WEFT_MAX_VEC_BYTES, sizeof(word))

/* A tier that uses the scratch has vectors of this size at most. */
#define WEFT_SHA2_NARROW_BYTES 32

/*
 * As many messages as the tier has lanes. A lane hashes what is still in the
 * buffer of @prefix, then its message, and then padding.
 */
struct weft_sha2_batch {
	union {
		u32 sha256_h[WEFT_SHA2_MAX_LANES(u32)][8];
		u64 sha512_h[WEFT_SHA2_MAX_LANES(u64)][8];
	};
	union {
		/* A block for each lane. */
		u8 staged[WEFT_SHA2_MAX_LANES(u64) * 16 * sizeof(u64)];
		struct {
			u8 staged_if_narrow[16 * WEFT_SHA2_NARROW_BYTES];
			u8 scratch[WEFT_SHA2_LANES_SCRATCH_BYTES];
		};
	} __aligned(WEFT_SHA2_SCRATCH_ALIGNMENT);
	const u8 *blocks[WEFT_SHA2_MAX_LANES(u32)]; /* that each takes next */
	size_t lanes;
	const void *prefix; /* a state of the hash */
	size_t len; /* of each message */
	struct weft_simd simd;
};

/* Writes the block that a lane with this @message has at its byte @at. */
void weft_sha256_many_stage(u8 *block, const struct weft_sha256_state *prefix,
			    const u8 *message, size_t len, size_t at);
void weft_sha512_many_stage(u8 *block, const struct weft_sha512_state *prefix,
			    const u8 *message, size_t len, size_t at);

/* Compresses @len bytes in each lane, which are one or more whole blocks. */
void weft_sha256_many_compress(struct weft_sha2_batch *batch, size_t len);
void weft_sha512_many_compress(struct weft_sha2_batch *batch, size_t len);

/* Leaves the final H of each of one to @batch->lanes messages in its lane. */
void weft_sha256_many_batch(struct weft_sha2_batch *batch,
			    const u8 *const messages[], size_t count);
void weft_sha512_many_batch(struct weft_sha2_batch *batch,
			    const u8 *const messages[], size_t count);

/* Writes the digests of any number of messages. */
void weft_sha256_many_batches(struct weft_sha2_batch *batch, u8 *digests,
			      size_t digest_len, const u8 *const messages[],
			      size_t count);
void weft_sha512_many_batches(struct weft_sha2_batch *batch, u8 *digests,
			      size_t digest_len, const u8 *const messages[],
			      size_t count);

#endif /* WEFT_SHA2_BATCH_H */
