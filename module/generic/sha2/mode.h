/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The modes of SHA-2, for the parameters that have been included. */
#include "block-hash/padding.h"
#include "sha2/sha2.h"
#include "dispatch/simd.h"

#define MIN_DIGEST_WORDS 6
#define put_length put_big_endian_length
#define blocks_generic CORE_IN_TIER(HASH(blocks), generic)
#define __scratch_aligned __aligned(WEFT_SHA2_SCRATCH_ALIGNMENT)

static __always_inline const hash_word *initial_words(size_t digest_len)
{
	return digest_len == 8 * WORD_BYTES ? initial_hash :
					      truncated_initial_hash;
}

#define OR_TIER_BIT(tier, ...) | 1UL << WEFT_TIER_##tier

/* Without a tier that needs the scratch, it would only take stack. */
#define USES_SCRATCH (0UL WEFT_SHA2_SCHEDULE_TIERS(OR_TIER_BIT))

struct request {
	u8 scratch[USES_SCRATCH ? SCHEDULE_BYTES : 1] __scratch_aligned;
	struct weft_simd simd;
};

/* A native tier may take over from the generic one, and wipes nothing. */
static __always_inline void blocks_not_native(struct request *request,
					      hash_word h[8],
					      const hash_word *from,
					      const u8 *blocks, size_t len)
{
	call_core_in(WEFT_SHA2_SCHEDULE_TIERS, request->simd.tier,
		     (blocks_generic(h, from, blocks, len, NULL),
		      weft_wipe_generic(NULL, 0)),
		     HASH(blocks), h, from, blocks, len, request->scratch);
}

static __always_inline void request_end(struct request *request)
{
	call_core_in(WEFT_SHA2_SCHEDULE_TIERS, request->simd.tier, (void)0,
		     wipe_256bit, NULL, 0);
	weft_simd_close(&request->simd);
}

static __always_inline void compress_in_section(struct request *request,
						hash_word h[8],
						const hash_word *from,
						const u8 *blocks, size_t len)
{
	call_core_in(HASH_NATIVE_TIERS, request->simd.tier,
		     blocks_not_native(request, h, from, blocks, len),
		     HASH(blocks), h, from, blocks, len, NULL);
}

#include "block-hash/sections.h"

#include "block-hash/hmac.h"

void MODE(hmac)(const hash_state *inner, const hash_state *outer,
		enum weft_tier tier, u8 *mac, size_t mac_len, const u8 *data,
		size_t len)
{
	u8 last[BLOCK_BYTES] __no_auto_init __aligned(8);
	struct request request __no_auto_init;
	hash_word h[8] __no_auto_init;

	weft_simd_init(&request.simd, tier);
	conclude_data(&request, h, inner->h, last, BLOCK_BYTES, data, len);
	deliver_mac(&request, outer, mac, mac_len, h, last);
}

#include "sha2/many-mode.h"
