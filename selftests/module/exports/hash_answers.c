// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The exported functions that the kernel has no reference for. */

#include <linux/crc32.h>
#include <linux/sched.h>
#include <weft/gimli.h>
#include <weft/hmac.h>

#include "exports.h"

#define MESSAGE_LEN 1000
#define SHAKE_LEN 500
#define MAX_BATCH 35 /* twice the widest tier's lanes, and a few left over */
#define CANARY 0xa5

static u8 pattern[2 * SZ_4K + MAX_BATCH];
static u8 output[255 * WEFT_HASH_MAX_DIGEST_SIZE + 1];

/* The CRC-32 of each output, from Python's hashlib and hmac. */
static const struct answer {
	enum weft_hash_algorithm hash;
	size_t digest_size, block_size;
	u32 digest, hmac, hkdf;
} answers[] = {
	{ WEFT_SHA224, 28, 64, 0x46642434, 0x163abe81, 0x0b2a9cf1 },
	{ WEFT_SHA256, 32, 64, 0xe4f16670, 0x6febe939, 0xf199e482 },
	{ WEFT_SHA384, 48, 128, 0xa15fd19c, 0xab718884, 0xa77b1926 },
	{ WEFT_SHA512, 64, 128, 0x6ccf0b37, 0xf6e7e255, 0x2b4a021b },
	{ WEFT_SHA3_224, 28, 144, 0xe30a465b, 0xdca07d72, 0xf9582d90 },
	{ WEFT_SHA3_256, 32, 136, 0x45a60374, 0x310e7b20, 0xd0410a43 },
	{ WEFT_SHA3_384, 48, 104, 0xcf3cf57d, 0xf5d123e8, 0xe2d66a28 },
	{ WEFT_SHA3_512, 64, 72, 0x33af9aac, 0x3955d85d, 0x5686343c },
	{ WEFT_SHAKE128, 32, 168, 0xcc958b79 },
	{ WEFT_SHAKE256, 64, 136, 0x3a942eb3 },
	{ WEFT_BLAKE2S, 32, 64, 0x781a0543, 0x79e09e16, 0x1daf3dfb },
	{ WEFT_BLAKE2B, 64, 128, 0x4a36c9ac, 0x89205b19, 0xa0bef706 },
	{ WEFT_MD5, 16, 64, 0x0de9973a, 0x456ac4f9, 0x642417c6 },
	{ WEFT_SHA1, 20, 64, 0x08311f17, 0xaf9c49b1, 0x1a779a08 },
};

static const struct answer *answer_for(enum weft_hash_algorithm hash)
{
	return &answers[hash - WEFT_SHA224];
}

/* Whether a call succeeded and wrote these @len bytes only. Clears them. */
static bool gave(int err, size_t len, u32 crc)
{
	bool right = !err && ~crc32_le(~0, output, len) == crc &&
		     output[len] == CANARY;

	memset(output, CANARY, len);
	return right;
}

/* The longest output there is. The key lies where that goes. */
static int hkdf(enum weft_hash_algorithm hash, size_t size)
{
	int err =
		weft_hkdf_extract(hash, output, size, pattern, 22, pattern, 13);

	return err   ?:
		       weft_hkdf_expand(hash, output, 255 * size, output, size,
					pattern, 10);
}

/* Returns what is wrong, or NULL. */
static const char *wrong_answer(const struct answer *answer)
{
	enum weft_hash_algorithm hash = answer->hash;
	size_t size = is_shake(hash) ? SHAKE_LEN : answer->digest_size;

	if (weft_hash_digest_size(hash) != answer->digest_size ||
	    weft_hash_block_size(hash) != answer->block_size)
		return "size";
	if (!gave(weft_hash(hash, output, size, pattern, MESSAGE_LEN), size,
		  answer->digest))
		return "digest";
	if (is_shake(hash))
		return NULL;
	if (!gave(weft_hmac(hash, output, size, pattern, MESSAGE_LEN, pattern,
			    200),
		  size, answer->hmac))
		return "HMAC";
	return gave(hkdf(hash, size), 255 * size, answer->hkdf) ? NULL : "HKDF";
}

static int check_hash(struct subject *subject, struct test_request *req)
{
	const char *wrong = wrong_answer(answer_for(subject->variant));

	if (wrong)
		pr_err("hash %d: wrong %s\n", subject->variant, wrong);
	return wrong ? -EIO : 0;
}

/* The example of Gimli's authors. */
static int check_gimli(struct subject *subject, struct test_request *req)
{
	static const u32 permuted[WEFT_GIMLI_WORDS] = {
		0xba11c85a, 0x91bad119, 0x380ce880, 0xd24c2c68,
		0x3eceffea, 0x277a921c, 0x4f73a0bd, 0xda5a9cd8,
		0x84b673f0, 0x34e52ff7, 0x9e2bef49, 0xf41bb8d6,
	};
	u32 state[WEFT_GIMLI_WORDS];

	for (u32 i = 0; i < WEFT_GIMLI_WORDS; i++)
		state[i] = i * i * i + i * 0x9e3779b9;
	if (!weft_gimli(state, WEFT_GIMLI_WORDS) &&
	    !memcmp(state, permuted, sizeof(state)))
		return 0;
	pr_err("Gimli is wrong\n");
	return -EIO;
}

static bool is_digest_of(const u8 *digest, size_t size,
			 enum weft_hash_algorithm hash, size_t prefix_len,
			 const u8 *message, size_t len)
{
	u8 expected[WEFT_HASH_MAX_DIGEST_SIZE];
	struct weft_hash_ctx ctx;

	return !weft_hash_init(&ctx, hash, size, NULL, 0) &&
	       !weft_hash_update(&ctx, pattern, prefix_len) &&
	       !weft_hash_update(&ctx, message, len) &&
	       !weft_hash_final(&ctx, expected, size) &&
	       !memcmp(digest, expected, size);
}

/* The request's length is the number of messages. Each starts a byte later. */
static int check_batch(struct subject *subject, struct test_request *req)
{
	enum weft_hash_algorithm hash = subject->variant;
	size_t size = answer_for(hash)->digest_size, count = req->len;
	size_t prefix_len = random_below(2) * random_length(9),
	       len = random_length(13);
	const u8 *messages[MAX_BATCH];
	bool right;

	for (size_t i = 0; i < count; i++)
		messages[i] = pattern + i;
	memset(output, CANARY, count * size + 1);
	right = !weft_hash_many(hash, output, count * size,
				prefix_len ? pattern : NULL, prefix_len,
				messages, count, len) &&
		output[count * size] == CANARY;

	for (size_t i = 0; right && i < count; i++)
		right = is_digest_of(output + i * size, size, hash, prefix_len,
				     messages[i], len);
	if (!right)
		pr_err("hash %d: wrong for %zu messages of %zu bytes, after %zu\n",
		       hash, count, len, prefix_len);
	return right ? 0 : -EIO;
}

static int call_in(const struct context *context, subject_call_t check,
		   int hash, unsigned int len)
{
	struct subject subject = { .call = check, .variant = hash };
	struct test_request req = { .len = len };

	cond_resched();
	return context->call(&subject, &req);
}

static void fill_buffers(void)
{
	for (size_t i = 0; i < sizeof(pattern); i++)
		pattern[i] = i % 251;
	memset(output, CANARY, sizeof(output));
}

int test_known_answers(const struct context *context)
{
	int err = call_in(context, check_gimli, 0, 0);

	fill_buffers();
	for (int hash = WEFT_SHA224; !err && hash <= last_hash(); hash++)
		err = call_in(context, check_hash, hash, 0);
	return err;
}

int test_batches(const struct context *context)
{
	int err = 0;

	fill_buffers();
	for (int hash = WEFT_SHA224; hash <= last_hash(); hash++) {
		/* Only SHA-2 has lanes. */
		unsigned int most = hash <= WEFT_SHA512 ? MAX_BATCH : 3;

		for (unsigned int count = 0; !err && count <= most; count++)
			err = call_in(context, check_batch, hash, count);
	}
	return err;
}
