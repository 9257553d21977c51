// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The mode of MD5. */
#include "md5/cores.h"
#include "md5/md5.h"

#define HASH(name) md5_##name
#define put_word put_unaligned_le32
#define put_length(field, count) put_unaligned_le64((count) << 3, field)
#define WORD_BITS 32
#define MIN_DIGEST_WORDS 4

typedef u32 hash_word;
typedef struct weft_sha256_state hash_state;

#include "block-hash/padding.h"
#include "dispatch/simd.h"

static __always_inline const u32 *initial_words(size_t digest_len)
{
	static const u32 words[8] = { 0x67452301, 0xefcdab89, 0x98badcfe,
				      0x10325476 };

	return words;
}

struct request {
	struct weft_simd simd;
};

static noinline void compress(struct request *request, u32 h[8],
			      const u32 *from, const u8 *blocks, size_t len)
{
	memmove(h, from, 8 * sizeof(*h));
	for (size_t at = 0; at < len; at += BLOCK_BYTES)
		weft_md5_block_generic(h, blocks + at);
	weft_wipe_generic(NULL, 0);
}

/* Scalar code needs no section. */
#define compress_in_section compress

static __always_inline void request_end(struct request *request)
{
}

#include "block-hash/merkle-damgard.h"
