// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The public files of the hashes and of HMAC. */
#include <stdlib.h>

#include "hash_family.h"
#include "template/guard.h"
#include "template/settings.h"
#include "template/test.h"
#include "template/invocation.h"
#include "template/vector_files.h"

static void check_answer(const struct subject *subject,
			 struct known_answer answer)
{
	check_published(subject, sample_known(subject->adapter, &answer));
}

static void check_digest(const struct subject *subject, const json_t *record)
{
	const char *bits = json_string_value(json_object_get(record, "Len"));
	bool shake = weft_hash_is_shake(hash_of(subject->adapter)->id);
	struct known_answer answer = {
		.origin = "a NIST hash vector",
		.tag = json_text(record, shake ? "Output" : "MD"),
	};

	/* The empty message is written as 00. */
	if (!bits || atoi(bits))
		answer.plaintext = json_text(record, "Msg");
	check_answer(subject, answer);
}

static void check_blake2_digest(const struct subject *subject,
				const json_t *record)
{
	const struct known_answer answer = {
		.origin = "a vector of BLAKE2's authors",
		.key = json_text(record, "key"),
		.plaintext = json_text(record, "in"),
		.tag = json_text(record, "hash"),
	};

	check_answer(subject, answer);
}

/* The file's MAC is truncated, so the oracle supplies the rest. */
static void check_mac(const struct subject *subject, const json_t *record)
{
	const struct adapter *adapter = subject->adapter;
	const struct known_answer answer = {
		.origin = "a NIST HMAC vector",
		.key = json_text(record, "Key"),
		.plaintext = json_text(record, "Msg"),
		.tag = json_text(record, "Mac"),
	};
	struct sample *truncated = sample_known(adapter, &answer);
	struct sample *sample = sample_copy(truncated);

	sample->tag_len = adapter->alg.tag_sizes[0];
	adapter->oracle(adapter, sample);
	assert_memory_equal(sample->tag, truncated->tag, truncated->tag_len);
	free(truncated);
	check_published(subject, sample);
}

/* Each of 1000 digests is of the three before it. */
static void monte_carlo(const struct weft_hasher *hasher, u8 *seed)
{
	size_t size = hasher->digest_len;
	u8 window[3 * WEFT_HASH_MAX_DIGEST_SIZE];

	for (size_t i = 0; i < 3; i++)
		memcpy(window + i * size, seed, size);
	for (size_t i = 0; i < 1000; i++) {
		weft_hasher_digest(hasher, seed, window, 3 * size);
		memmove(window, window + size, 2 * size);
		memcpy(window + 2 * size, seed, size);
	}
}

/* The first record is the seed, and each later one is the seed of the next. */
static void check_monte_carlo(const struct subject *subject,
			      const json_t *record)
{
	struct weft_hasher hasher = hasher_of(subject->adapter, subject->tier);
	static u8 digest[WEFT_HASH_MAX_DIGEST_SIZE];
	u8 expected[sizeof(digest)];

	if (json_object_get(record, "Seed")) {
		from_hex(digest, hasher.digest_len, json_text(record, "Seed"));
		return;
	}
	if (settings.effort == EFFORT_SHORT && atoi(json_text(record, "COUNT")))
		return;
	guard_reset(0);
	monte_carlo(&hasher, digest);
	from_hex(expected, hasher.digest_len, json_text(record, "MD"));
	assert_memory_equal(digest, expected, hasher.digest_len);
}

static const struct hash_file {
	const char *algorithm, *name;
	size_t records;
	void (*check_record)(const struct subject *subject,
			     const json_t *record);
	const char *heading;
} files[] = {
	{ "sha256", "nist/SHA256ShortMsg.rsp", 65, check_digest },
	{ "sha256", "nist/SHA256LongMsg.rsp", 64, check_digest },
	{ "sha256", "nist/SHA256Monte.rsp", 101, check_monte_carlo },
	{ "sha384", "nist/SHA384ShortMsg.rsp", 129, check_digest },
	{ "sha384", "nist/SHA384Monte.rsp", 101, check_monte_carlo },
	{ "sha512", "nist/SHA512ShortMsg.rsp", 129, check_digest },
	{ "sha512", "nist/SHA512Monte.rsp", 101, check_monte_carlo },
	{ "sha3-224", "nist/SHA3_224ShortMsg.rsp", 145, check_digest },
	{ "sha3-256", "nist/SHA3_256ShortMsg.rsp", 137, check_digest },
	{ "sha3-384", "nist/SHA3_384ShortMsg.rsp", 105, check_digest },
	{ "sha3-512", "nist/SHA3_512ShortMsg.rsp", 73, check_digest },
	{ "shake128", "nist/SHAKE128ShortMsg.rsp", 337, check_digest },
	{ "shake128", "nist/SHAKE128VariableOut.rsp", 1126, check_digest },
	{ "shake256", "nist/SHAKE256ShortMsg.rsp", 273, check_digest },
	{ "shake256", "nist/SHAKE256VariableOut.rsp", 1246, check_digest },
	{ "blake2s-keyed", "blake2/blake2s-kat.txt", 256, check_blake2_digest },
	{ "blake2b-keyed", "blake2/blake2b-kat.txt", 256, check_blake2_digest },
	{ "hmac-sha1", "nist/HMAC.rsp", 300, check_mac, "[L=20]" },
	{ "hmac-sha224", "nist/HMAC.rsp", 375, check_mac, "[L=28]" },
	{ "hmac-sha256", "nist/HMAC.rsp", 225, check_mac, "[L=32]" },
	{ "hmac-sha384", "nist/HMAC.rsp", 300, check_mac, "[L=48]" },
	{ "hmac-sha512", "nist/HMAC.rsp", 375, check_mac, "[L=64]" },
};

bool has_hash_files(const char *name)
{
	for (size_t i = 0; i < ARRAY_SIZE(files); i++)
		if (!strcmp(files[i].algorithm, name))
			return true;
	return false;
}

void check_hash_files(const struct subject *subject)
{
	for (size_t i = 0; i < ARRAY_SIZE(files); i++) {
		const struct hash_file *file = &files[i];

		if (!strcmp(file->algorithm, subject->adapter->name))
			assert_int_equal(check_nist_file(subject, file->name,
							 file->heading,
							 file->check_record),
					 file->records);
	}
}
