// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The modes of SHA-1. */
#include "sha1/parameters.h"

#include "block-hash/padding.h"
#include "dispatch/simd.h"
#include "sha1/sha1.h"

#define MIN_DIGEST_WORDS 5
#define put_word put_unaligned_be32
#define put_length put_big_endian_length

typedef struct weft_sha256_state hash_state;

static __always_inline const u32 *initial_words(size_t digest_len)
{
	static const u32 words[8] = { 0x67452301, 0xefcdab89, 0x98badcfe,
				      0x10325476, 0xc3d2e1f0 };

	return words;
}

struct request {
	struct weft_simd simd;
};

static __always_inline void request_end(struct request *request)
{
	weft_simd_close(&request->simd);
}

static __always_inline void compress_in_section(struct request *request,
						u32 h[8], const u32 *from,
						const u8 *blocks, size_t len)
{
	call_core_in(WEFT_SHA1_NATIVE_TIERS, request->simd.tier,
		     (weft_sha1_blocks_generic(h, from, blocks, len),
		      weft_wipe_generic(NULL, 0)),
		     sha1_blocks, h, from, blocks, len);
}

#include "block-hash/sections.h"

#include "block-hash/hmac.h"
