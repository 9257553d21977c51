// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The known answers of the hashes, from Python's hashlib, and of Gimli, from its
 * specification.
 */
#include "gimli/gimli.h"
#include "hash/many.h"
#include "trial.h"

/* The widest tier's lanes. */
#define MESSAGES 16

static struct weft_hasher __init hasher_of(enum weft_hash_algorithm algorithm,
					   enum weft_tier tier)
{
	return (struct weft_hasher){ algorithm, tier,
				     weft_hash_info(algorithm)->digest_size };
}

/* The result: the digest of @len bytes, which must be the same in two pieces. */
static int __init run_hash(struct weft_trial *trial, int algorithm, size_t len)
{
	struct weft_hasher hasher = hasher_of(algorithm, trial->tier);
	union weft_hash_state state;

	weft_hasher_digest(&hasher, trial->sealed, trial->pattern, len);
	weft_trial_record(trial, trial->sealed, hasher.digest_len);

	weft_hasher_start(&hasher, &state, NULL, 0);
	weft_hasher_update(&hasher, &state, trial->pattern, len / 3);
	weft_hasher_update(&hasher, &state, trial->pattern + len / 3,
			   len - len / 3);
	weft_hasher_finish(&hasher, &state, trial->opened);
	return memcmp(trial->opened, trial->sealed, hasher.digest_len) ?
		       -EBADMSG :
		       0;
}

static int __init run_legacy(struct weft_trial *trial, int unused, size_t len)
{
	return run_hash(trial, WEFT_MD5, len) ?:
						run_hash(trial, WEFT_SHA1, len);
}

/* Message i starts at byte i, after a prefix of @len % 100 bytes. */
static int __init run_many(struct weft_trial *trial, int algorithm, size_t len)
{
	struct weft_hasher hasher = hasher_of(algorithm, WEFT_TIER_generic);
	const enum weft_tier tiers[] = { trial->tier, WEFT_TIER_generic };
	const u8 *messages[MESSAGES];
	const struct weft_hash_batch batch = {
		.prefix = trial->pattern,
		.prefix_len = len % 100,
		.messages = messages,
		.count = MESSAGES,
		.len = len,
		.digests = trial->sealed,
	};

	for (size_t i = 0; i < MESSAGES; i++)
		messages[i] = trial->pattern + i;
	weft_hasher_many(&hasher, tiers, batch);
	weft_trial_record(trial, trial->sealed, MESSAGES * hasher.digest_len);
	return 0;
}

/* The state is the little-endian words from byte @at on. */
static int __init run_gimli(struct weft_trial *trial, int unused, size_t at)
{
	u32 state[WEFT_GIMLI_WORDS];

	memcpy(state, trial->pattern + at, sizeof(state));
	le32_to_cpu_array(state, WEFT_GIMLI_WORDS);
	weft_gimli_permute(trial->tier, state);
	cpu_to_le32_array(state, WEFT_GIMLI_WORDS);
	weft_trial_record(trial, (const u8 *)state, sizeof(state));
	return 0;
}

/* Up to four of the longest blocks, with padding on both sides of their ends. */
#define ANSWER(name, function, algorithm, ...)                              \
	const struct weft_known_answer weft_##name##_answer __initconst = { \
		.step = 37,                                                 \
		.limit = 600,                                               \
		.run = function,                                            \
		.variant = algorithm,                                       \
		.tag = { __VA_ARGS__ },                                     \
	}

ANSWER(sha256, run_hash, WEFT_SHA256, 0x59, 0x54, 0x8f, 0xfa, 0xaf, 0xbb, 0x54,
       0xb5, 0x4b, 0xdf, 0x25, 0x04, 0x62, 0xf5, 0x62, 0x29);
ANSWER(sha512, run_hash, WEFT_SHA512, 0xda, 0x16, 0x7d, 0x88, 0x09, 0x2f, 0x82,
       0x28, 0xc5, 0xe4, 0x92, 0xfd, 0xde, 0x3f, 0xf5, 0x17);
ANSWER(keccak, run_hash, WEFT_SHA3_256, 0xa2, 0xe5, 0x6d, 0xbc, 0x32, 0x90,
       0x33, 0x9d, 0x4d, 0xa2, 0xf4, 0x53, 0x53, 0x4b, 0x07, 0xb1);
ANSWER(blake2s, run_hash, WEFT_BLAKE2S, 0x36, 0xb0, 0x72, 0xc9, 0x08, 0x9b,
       0xf6, 0xba, 0x73, 0xc7, 0xfc, 0x7c, 0xa6, 0x08, 0x8e, 0xf7);
ANSWER(blake2b, run_hash, WEFT_BLAKE2B, 0x15, 0xe9, 0xb3, 0xe5, 0x91, 0x53,
       0xe5, 0xd0, 0xbd, 0x82, 0x38, 0x08, 0x54, 0x18, 0x3c, 0x6e);
ANSWER(sha256_many, run_many, WEFT_SHA256, 0xa7, 0xfe, 0x79, 0x42, 0x9e, 0x3d,
       0x5e, 0x8f, 0xe7, 0x0f, 0xc6, 0x9c, 0x38, 0xf5, 0xc3, 0xec);
ANSWER(sha512_many, run_many, WEFT_SHA512, 0x6b, 0x49, 0x26, 0x4e, 0xa1, 0xe2,
       0xc7, 0xaa, 0x0f, 0x73, 0x08, 0x13, 0x41, 0x75, 0x40, 0xec);
ANSWER(legacy, run_legacy, 0, 0x9c, 0x82, 0xa2, 0xd6, 0x0f, 0x1c, 0xff, 0xd2,
       0x6c, 0x93, 0xe1, 0xe8, 0xd9, 0x7e, 0x66, 0xf3);
ANSWER(gimli, run_gimli, 0, 0xb8, 0x68, 0x6e, 0x7e, 0xe5, 0x54, 0x1a, 0xd7,
       0x05, 0x86, 0x14, 0x45, 0x30, 0xc7, 0x95, 0x00);
