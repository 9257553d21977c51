/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* SHA-2 of many messages of one length, a lane to each. Part of mode.h. */

static __always_inline bool is_native(enum weft_tier tier)
{
	return (0UL HASH_NATIVE_TIERS(OR_TIER_BIT)) >> tier & 1;
}

/* A native tier's are no more than its vectors would give. */
#define MAX_LANES DIV_ROUND_UP(WEFT_MAX_VEC_BYTES, WORD_BYTES)

/* A tier that uses the scratch has vectors of 32 bytes at most. */
#define NARROW_LANES (32 / WORD_BYTES)

/* As many messages as the tier has lanes. */
struct batch {
	hash_word h[MAX_LANES][8];
	union {
		u8 staged[MAX_LANES][BLOCK_BYTES];
		struct {
			u8 staged_if_narrow[NARROW_LANES][BLOCK_BYTES];
			u8 scratch[WEFT_SHA2_LANES_SCRATCH_BYTES];
		};
	} __scratch_aligned;
	const u8 *blocks[MAX_LANES]; /* that each lane takes next */
	size_t lanes;
	struct weft_simd simd;
};

/*
 * What a lane hashes: the part of the prefix that is still in its buffer, then
 * the message, from @start to @end, and then padding.
 */
struct layout {
	const hash_state *prefix;
	const u8 *const *messages;
	size_t count; /* lanes past these repeat the last */
	size_t start, end;
};

size_t MODE(width)(enum weft_tier tier)
{
	if (is_native(tier))
		return WEFT_SHA2_NATIVE_LANES;
	return DIV_ROUND_UP(weft_vec_bytes(tier), WORD_BYTES);
}

static __always_inline const u8 *message_at(const struct layout *layout,
					    size_t lane, size_t at)
{
	return layout->messages[min(lane, layout->count - 1)] +
	       (at - layout->start);
}

static __always_inline void lanes_in_turn(struct batch *batch, size_t len)
{
	for (size_t lane = 0; lane < batch->lanes; lane++)
		blocks_generic(batch->h[lane], batch->h[lane],
			       batch->blocks[lane], len, NULL);
}

/* Compresses up to @len bytes in each lane, and returns how many. */
static noinline size_t compress_batch(struct batch *batch, size_t len)
{
	size_t across = batch->lanes * BLOCK_BYTES;
	enum weft_tier tier = weft_simd_reserve(&batch->simd, across);

	len = min_t(size_t, len, WEFT_SECTION_BYTES) * batch->lanes;
	len = weft_simd_take(&batch->simd, len, across) >>
	      __builtin_ctzl(batch->lanes);

	call_core_in(HASH_MANY_TIERS, tier, lanes_in_turn(batch, len),
		     HASH(lanes), batch->h, batch->blocks, len, batch->scratch);
	if (!is_native(tier))
		call_core(tier, wipe, batch->scratch,
			  tier == WEFT_TIER_generic ? 0 :
						      sizeof(batch->scratch));
	return len;
}

/* The block at @at but for the message's bytes: the same in every lane. */
static void stage_common(u8 *block, const struct layout *layout, size_t at)
{
	hash_clear(block, BLOCK_BYTES);
	if (at < layout->start)
		hash_copy(block, layout->prefix->buffer, layout->start);
	if (at == round_down(layout->end, BLOCK_BYTES))
		block[layout->end - at] = PADDING_START;
	if (at + BLOCK_BYTES == padded_length(layout->end))
		put_length(block + BLOCK_BYTES - LENGTH_BYTES,
			   layout->prefix->count + layout->end - layout->start);
}

/* Puts together the block at @at, which is not all message. */
static void stage(struct batch *batch, const struct layout *layout, size_t at)
{
	size_t from = max(at, layout->start);
	size_t to = min(at + BLOCK_BYTES, layout->end);

	for (size_t lane = 0; lane < batch->lanes; lane++) {
		u8 *block = batch->staged[lane];

		if (MAX_LANES > 1 && lane &&
		    (from >= to || lane >= layout->count)) {
			batch->blocks[lane] = batch->staged[0];
			continue;
		}
		stage_common(block, layout, at);
		if (from < to)
			hash_copy(block + (from - at),
				  message_at(layout, lane, from), to - from);
		batch->blocks[lane] = block;
	}
}

static void hash_batch(struct batch *batch, const struct layout *layout)
{
	size_t whole_end = round_down(layout->end, BLOCK_BYTES);
	size_t at = 0;

	for (size_t lane = 0; lane < batch->lanes; lane++)
		copy_words(batch->h[lane], layout->prefix->h);

	while (at < padded_length(layout->end)) {
		size_t len = BLOCK_BYTES;

		if (at >= layout->start && at < whole_end) {
			len = whole_end - at;
			for (size_t lane = 0; lane < batch->lanes; lane++)
				batch->blocks[lane] =
					message_at(layout, lane, at);
		} else {
			stage(batch, layout, at);
		}
		at += compress_batch(batch, len);
	}
}

void MODE(many)(enum weft_tier tier, const hash_state *prefix, u8 *digests,
		size_t digest_len, const u8 *const messages[], size_t count,
		size_t len)
{
	size_t start = prefix->count % BLOCK_BYTES;
	struct layout layout = { prefix, messages, 0, start, start + len };
	struct batch batch __no_auto_init;

	weft_simd_init(&batch.simd, tier);
	batch.lanes = MODE(width)(tier);

	for (; count; count -= layout.count) {
		layout.count = min(count, batch.lanes);
		hash_batch(&batch, &layout);
		for (size_t lane = 0; lane < layout.count; lane++) {
			put_digest(digests, digest_len, batch.h[lane]);
			digests += digest_len;
		}
		layout.messages += layout.count;
	}
	weft_simd_close(&batch.simd);

	for (size_t lane = 0; lane < batch.lanes; lane++) {
		hash_clear(batch.h[lane], sizeof(batch.h[lane]));
		hash_clear(batch.staged[lane], BLOCK_BYTES);
	}
}
