// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES on single blocks. */
#include "aes_family.h"
#include "template/vector_files.h"

static int one_shot(const struct request *request)
{
	weft_aes_crypt_block(request->tier, request->expanded_key,
			     request->direction == INVERSE, request->dst,
			     request->src);
	return 0;
}

static void check_record(const struct subject *subject, const json_t *record)
{
	const struct known_answer answer = {
		.origin = "a NIST ECB vector",
		.key = json_text(record, "KEY"),
		.plaintext = json_text(record, "PLAINTEXT"),
		.ciphertext = json_text(record, "CIPHERTEXT"),
	};

	check_published(subject, sample_known(subject->adapter, &answer));
}

static void check_vector_files(const struct subject *subject)
{
	static const char *const kinds[] = { "nist/ECBGFSbox",
					     "nist/ECBKeySbox",
					     "nist/ECBVarKey",
					     "nist/ECBVarTxt" };
	size_t vectors = 0;

	for (size_t i = 0; i < ARRAY_SIZE(kinds); i++)
		for_each_size(size, subject->adapter->alg.key_sizes)
			vectors += check_nist_file(
				subject, nist_file_name(kinds[i], *size), NULL,
				check_record);
	assert_int_equal(vectors, 2078);
}

static const struct known_answer examples[] = {
	{
		.origin = "FIPS 197, B",
		.key = "2b7e151628aed2a6abf7158809cf4f3c",
		.plaintext = "3243f6a8885a308d313198a2e0370734",
		.ciphertext = "3925841d02dc09fbdc118597196a0b32",
	},
	{
		.origin = "FIPS 197 (2001), C.1",
		.key = "000102030405060708090a0b0c0d0e0f",
		.plaintext = "00112233445566778899aabbccddeeff",
		.ciphertext = "69c4e0d86a7b0430d8cdb78070b4c55a",
	},
	{
		.origin = "FIPS 197 (2001), C.2",
		.key = "000102030405060708090a0b0c0d0e0f"
		       "1011121314151617",
		.plaintext = "00112233445566778899aabbccddeeff",
		.ciphertext = "dda97ca4864cdfe06eaf70a0ec0d7191",
	},
	{
		.origin = "FIPS 197 (2001), C.3",
		.key = "000102030405060708090a0b0c0d0e0f"
		       "101112131415161718191a1b1c1d1e1f",
		.plaintext = "00112233445566778899aabbccddeeff",
		.ciphertext = "8ea2b7ca516745bfeafc49904b496089",
	},
	{}
};

ADAPTER(aes) = {
	.alg.name = "aes",
	.family = WEFT_FAMILY_AES,
	.invertible = true,
	.always_simd = true,
	EXPANDED_KEY(struct weft_aes_key),
	.expand_key = expand_both_keys,
	.one_shot = one_shot,
	.oracle = oracle_aes,
	.known_answers = examples,
	.check_vector_files = check_vector_files,
};
