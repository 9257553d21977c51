/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The modes of SHA-2, for the parameters that have been included. */
#include "sha2/padding.h"
#include "sha2/sha2.h"
#include "simd.h"

#define put_length put_big_endian_length
#define blocks_generic CORE_IN_TIER(HASH(blocks), generic)
#define __scratch_aligned __aligned(WEFT_SHA2_SCRATCH_ALIGNMENT)

#define OR_IS_TIER(candidate, name, bytes, tier) \
	|| (tier) == WEFT_TIER_##candidate
#define is_native(tier) (false HASH_NATIVE_TIERS(OR_IS_TIER, tier))

static __always_inline const hash_word *initial_words(size_t digest_len)
{
	return digest_len == 8 * WORD_BYTES ? initial_hash :
					      truncated_initial_hash;
}

/* Apart, so that a native tier does not pay for the frame. */
static noinline void blocks_with_scratch(enum weft_tier tier, hash_word h[8],
					 const hash_word *from,
					 const u8 *blocks, size_t len)
{
	u8 scratch[SCHEDULE_BYTES] __no_auto_init __scratch_aligned;

	call_core_in(HASH_TIERS, tier,
		     blocks_generic(h, from, blocks, len, NULL), HASH(blocks),
		     h, from, blocks, len, scratch);
	call_core(tier, wipe, NULL, 0);
	/* As a tail call, the wipe would start above the scratch. */
	barrier_data(scratch);
}

static __always_inline void compress(struct weft_simd *simd, hash_word h[8],
				     const hash_word *from, const u8 *blocks,
				     size_t len)
{
	do {
		enum weft_tier tier = weft_simd_reserve(simd, BLOCK_BYTES);
		size_t taken = weft_simd_take(simd, len, BLOCK_BYTES);

		call_core_in(HASH_NATIVE_TIERS, tier,
			     blocks_with_scratch(tier, h, from, blocks, taken),
			     HASH(blocks), h, from, blocks, taken, NULL);
		from = h;
		blocks += taken;
		len -= taken;
	} while (len);
}

#include "sha2/merkle-damgard.h"

#include "sha2/many-mode.h"
