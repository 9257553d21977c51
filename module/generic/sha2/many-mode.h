/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* SHA-2 of many messages of one length, a lane to each. Part of mode.h. */
#include "sha2/batch.h"

#define NARROW_LANES (WEFT_SHA2_NARROW_BYTES / WORD_BYTES)

static __always_inline bool is_native(enum weft_tier tier)
{
	return (0UL HASH_NATIVE_TIERS(OR_TIER_BIT)) >> tier & 1;
}

size_t MODE(width)(enum weft_tier tier)
{
	if (is_native(tier))
		return WEFT_SHA2_NATIVE_LANES;
	return DIV_ROUND_UP(weft_vec_bytes(tier), WORD_BYTES);
}

static __always_inline void lanes_in_turn(struct weft_sha2_batch *batch,
					  size_t len)
{
	for (size_t lane = 0; lane < batch->lanes; lane++)
		blocks_generic(batch->HASH(h)[lane], batch->HASH(h)[lane],
			       batch->blocks[lane], len, NULL);
}

/* Compresses up to @len bytes in each lane, and returns how many. */
static __always_inline size_t compress_section(struct weft_sha2_batch *batch,
					       size_t len)
{
	size_t across = batch->lanes * BLOCK_BYTES;
	enum weft_tier tier = weft_simd_reserve(&batch->simd, across);
	bool uses_scratch = tier != WEFT_TIER_generic &&
			    batch->lanes <= NARROW_LANES;

	len = min_t(size_t, len, WEFT_SECTION_BYTES) * batch->lanes;
	len = weft_simd_take(&batch->simd, len, across) >>
	      __builtin_ctzl(batch->lanes);

	call_core_in(HASH_MANY_TIERS, tier, lanes_in_turn(batch, len),
		     HASH(lanes), batch->HASH(h), batch->blocks, len,
		     batch->scratch);
	if (!is_native(tier))
		call_core(tier, wipe, batch->scratch,
			  uses_scratch ? sizeof(batch->scratch) : 0);
	return len;
}

noinline void MODE(many_compress)(struct weft_sha2_batch *batch, size_t len)
{
	for (;;) {
		size_t taken = compress_section(batch, len);

		len -= taken;
		if (!len)
			return;
		for (size_t lane = 0; lane < batch->lanes; lane++)
			batch->blocks[lane] += taken;
	}
}

noinline void MODE(many_stage)(u8 *block, const hash_state *prefix,
			       const u8 *message, size_t len, size_t at)
{
	size_t start = prefix->count % BLOCK_BYTES, end = start + len;
	size_t from = max(at, start), to = min(at + BLOCK_BYTES, end);

	if (at + BLOCK_BYTES > end) {
		hash_clear(block, BLOCK_BYTES);
		if (at <= end)
			block[end - at] = PADDING_START;
		if (at + BLOCK_BYTES - LENGTH_BYTES > end)
			put_length(block + BLOCK_BYTES - LENGTH_BYTES,
				   prefix->count + len);
	}
	if (at < start)
		hash_copy(block, prefix->buffer, start);
	if (from < to)
		hash_copy(block + (from - at), message + (from - start),
			  to - from);
}

/* Lanes past the first @count share the first one's block. */
static __always_inline void stage_lanes(struct weft_sha2_batch *batch,
					const u8 *const messages[],
					size_t count, size_t at)
{
	for (size_t lane = 0; lane < batch->lanes; lane++) {
		u8 *block = batch->staged;

		if (lane < count) {
			block += lane * BLOCK_BYTES;
			MODE(many_stage)
			(block, batch->prefix, messages[lane], batch->len, at);
		}
		batch->blocks[lane] = block;
	}
}

/* Where each message starts in its lane. */
static __always_inline size_t start_of(const struct weft_sha2_batch *batch)
{
	const hash_state *prefix = batch->prefix;

	return prefix->count % BLOCK_BYTES;
}

noinline void MODE(many_batch)(struct weft_sha2_batch *batch,
			       const u8 *const messages[], size_t count)
{
	const hash_state *prefix = batch->prefix;
	size_t at = 0;

	for (size_t lane = 0, lanes = batch->lanes; lane < lanes; lane++)
		hash_copy_words(batch->HASH(h)[lane], prefix->h,
				sizeof(prefix->h));

	do {
		/* Found anew in each turn, since to keep them would take stack. */
		size_t start = start_of(batch), end = start + batch->len;
		size_t len = BLOCK_BYTES, lanes = batch->lanes;

		if (at >= start && at + BLOCK_BYTES <= end) {
			len = round_down(end, BLOCK_BYTES) - at;
			for (size_t lane = 0; lane < lanes; lane++)
				batch->blocks[lane] =
					messages[lane < count ? lane : 0] +
					(at - start);
		} else {
			/* A block past the messages is the same in each lane. */
			stage_lanes(batch, messages, at < end ? count : 1, at);
		}
		at += len;
		MODE(many_compress)(batch, len);
	} while (at < padded_length(start_of(batch) + batch->len));
}

noinline void MODE(many_batches)(struct weft_sha2_batch *batch, u8 *digests,
				 size_t digest_len, const u8 *const messages[],
				 size_t count)
{
	while (count) {
		size_t taken = min(count, batch->lanes);

		MODE(many_batch)(batch, messages, taken);
		for (size_t lane = 0; lane < taken; lane++) {
			put_digest(digests, digest_len, batch->HASH(h)[lane]);
			digests += digest_len;
		}
		messages += taken;
		count -= taken;
	}
}

void MODE(many)(enum weft_tier tier, const hash_state *prefix, u8 *digests,
		size_t digest_len, const u8 *const messages[], size_t count,
		size_t len)
{
	struct weft_sha2_batch batch __no_auto_init;

	batch.lanes = MODE(width)(tier);
	batch.prefix = prefix;
	batch.len = len;
	weft_simd_init(&batch.simd, tier);
	MODE(many_batches)(&batch, digests, digest_len, messages, count);
	weft_simd_close(&batch.simd);

	for (size_t lane = 0; lane < batch.lanes; lane++) {
		hash_clear(batch.HASH(h)[lane], sizeof(batch.HASH(h)[lane]));
		hash_clear(batch.staged + lane * BLOCK_BYTES, BLOCK_BYTES);
	}
}
