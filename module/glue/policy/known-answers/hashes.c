// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The known answers of the hashes, and of Gimli. */
#include "gimli/gimli.h"
#include "hash/many.h"
#include "check.h"
#include "tags/hashes.h"

/* The widest tier's lanes. */
#define MESSAGES 16

static struct weft_hasher __init hasher_of(enum weft_hash_algorithm algorithm,
					   enum weft_tier tier)
{
	return (struct weft_hasher){ algorithm, tier,
				     weft_hash_info(algorithm)->digest_size };
}

/* The result: the digest of @len bytes, which must be the same in two pieces. */
static int __init run_hash(struct weft_answer_sheet *sheet, int algorithm,
			   size_t len)
{
	struct weft_hasher hasher = hasher_of(algorithm, sheet->tier);
	union weft_hash_state state;

	weft_hasher_digest(&hasher, sheet->sealed, sheet->pattern, len);
	weft_record_result(sheet, sheet->sealed, hasher.digest_len);

	weft_hasher_start(&hasher, &state, NULL, 0);
	weft_hasher_update(&hasher, &state, sheet->pattern, len / 3);
	weft_hasher_update(&hasher, &state, sheet->pattern + len / 3,
			   len - len / 3);
	weft_hasher_finish(&hasher, &state, sheet->opened);
	return memcmp(sheet->opened, sheet->sealed, hasher.digest_len) ?
		       -EBADMSG :
		       0;
}

/* Message i starts at byte i, after a prefix of @len % 100 bytes. */
static int __init run_many(struct weft_answer_sheet *sheet, int algorithm,
			   size_t len)
{
	struct weft_hasher hasher = hasher_of(algorithm, WEFT_TIER_generic);
	const enum weft_tier tiers[] = { sheet->tier, WEFT_TIER_generic };
	const u8 *messages[MESSAGES];
	struct weft_hash_batch batch = {
		.prefix = sheet->pattern,
		.prefix_len = len % 100,
		.messages = messages,
		.count = MESSAGES,
		.len = len,
		.digests = sheet->sealed,
	};

	for (size_t i = 0; i < MESSAGES; i++)
		messages[i] = sheet->pattern + i;
	weft_hasher_many(&hasher, tiers, &batch);
	weft_record_result(sheet, sheet->sealed, MESSAGES * hasher.digest_len);
	return 0;
}

/* The state is the little-endian words from byte @at on. */
static int __init run_gimli(struct weft_answer_sheet *sheet, int unused,
			    size_t at)
{
	u32 state[WEFT_GIMLI_WORDS];

	memcpy(state, sheet->pattern + at, sizeof(state));
	le32_to_cpu_array(state, WEFT_GIMLI_WORDS);
	weft_gimli_permute(sheet->tier, state);
	cpu_to_le32_array(state, WEFT_GIMLI_WORDS);
	weft_record_result(sheet, (const u8 *)state, sizeof(state));
	return 0;
}

WEFT_KNOWN_ANSWER(sha256, run_hash, WEFT_SHA256, WEFT_SHA256_ANSWER);
WEFT_KNOWN_ANSWER(sha512, run_hash, WEFT_SHA512, WEFT_SHA512_ANSWER);
WEFT_KNOWN_ANSWER(keccak, run_hash, WEFT_SHA3_256, WEFT_KECCAK_ANSWER);
WEFT_KNOWN_ANSWER(blake2s, run_hash, WEFT_BLAKE2S, WEFT_BLAKE2S_ANSWER);
WEFT_KNOWN_ANSWER(blake2b, run_hash, WEFT_BLAKE2B, WEFT_BLAKE2B_ANSWER);
WEFT_KNOWN_ANSWER(sha256_many, run_many, WEFT_SHA256, WEFT_SHA256_MANY_ANSWER);
WEFT_KNOWN_ANSWER(sha512_many, run_many, WEFT_SHA512, WEFT_SHA512_MANY_ANSWER);
WEFT_KNOWN_ANSWER(gimli, run_gimli, 0, WEFT_GIMLI_ANSWER);
#ifdef WEFT_LEGACY_HASHES
WEFT_KNOWN_ANSWER(md5, run_hash, WEFT_MD5, WEFT_MD5_ANSWER);
WEFT_KNOWN_ANSWER(sha1, run_hash, WEFT_SHA1, WEFT_SHA1_ANSWER);
#else
const struct weft_known_answer weft_md5_answer __initconst;
const struct weft_known_answer weft_sha1_answer __initconst;
#endif
