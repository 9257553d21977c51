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

static int __init __maybe_unused run_legacy(struct weft_answer_sheet *sheet,
					    int unused, size_t len)
{
	return run_hash(sheet, WEFT_MD5, len) ?:
						run_hash(sheet, WEFT_SHA1, len);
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

#define ANSWER(name, function, algorithm, ...)                              \
	const struct weft_known_answer weft_##name##_answer __initconst = { \
		.run = function,                                            \
		.variant = algorithm,                                       \
		__VA_ARGS__,                                                \
	}

ANSWER(sha256, run_hash, WEFT_SHA256, WEFT_SHA256_ANSWER);
ANSWER(sha512, run_hash, WEFT_SHA512, WEFT_SHA512_ANSWER);
ANSWER(keccak, run_hash, WEFT_SHA3_256, WEFT_KECCAK_ANSWER);
ANSWER(blake2s, run_hash, WEFT_BLAKE2S, WEFT_BLAKE2S_ANSWER);
ANSWER(blake2b, run_hash, WEFT_BLAKE2B, WEFT_BLAKE2B_ANSWER);
ANSWER(sha256_many, run_many, WEFT_SHA256, WEFT_SHA256_MANY_ANSWER);
ANSWER(sha512_many, run_many, WEFT_SHA512, WEFT_SHA512_MANY_ANSWER);
ANSWER(gimli, run_gimli, 0, WEFT_GIMLI_ANSWER);
#ifdef WEFT_LEGACY_HASHES
ANSWER(legacy, run_legacy, 0, WEFT_LEGACY_ANSWER);
#else
const struct weft_known_answer weft_legacy_answer __initconst;
#endif
