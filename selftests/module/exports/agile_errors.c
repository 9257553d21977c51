// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The errors of the agile API, of contexts and of Gimli. A call that fails must
 * write nothing, and one that differs from it in a single argument must succeed.
 */

#include <linux/slab.h>
#include <weft/aead.h>
#include <weft/gimli.h>
#include <weft/hmac.h>

#include "errors.h"
#include "exports.h"

#define BATCH 3
#define BUFFER_SIZE 256

/* All that a call can write, and a copy from before it. */
static struct {
	u8 dst[BUFFER_SIZE];
	u32 gimli[WEFT_GIMLI_WORDS];
	struct weft_hash_ctx hash;
	struct weft_hmac_ctx hmac;
	struct weft_aead_key key;
	struct weft_aes_cmac_key cmac_key;
	struct weft_aes_cmac_ctx cmac;
	struct weft_aes_cbc_hmac_key cbc_hmac;
} * now, before;

static u8 *src; /* doubles as key, nonce, salt and associated data */
static const u8 *messages[BATCH];
static bool failed;

static void judge(const char *call, int result, int expected)
{
	bool wrote = memcmp(&before, now, sizeof(*now));

	if (result == expected && !(wrote && result && result != -EBADMSG))
		return;
	pr_err_ratelimited("%s: returned %d for %d, and wrote %s\n", call,
			   result, expected, wrote ? "something" : "nothing");
	failed = true;
}

#define returns(expected, call)                           \
	({                                                \
		memset(now->dst, 0x5c, sizeof(now->dst)); \
		memcpy(&before, now, sizeof(*now));       \
		judge(#call, call, expected);             \
	})
#define refuses(call) returns(-EINVAL, call)
#define succeeds_if(valid, call) returns((valid) ? 0 : -EINVAL, call)

static struct scatterlist *src_list(size_t len)
{
	static struct scatterlist list[2];

	init_list(list, src, len);
	return list;
}

static struct scatterlist *dst_list(size_t len)
{
	static struct scatterlist list[2];

	init_list(list, now->dst, len);
	return list;
}

static void test_cbc_hmac_tag(int hash, size_t len)
{
	bool takes_hash = hash == WEFT_SHA256 || hash == WEFT_SHA384 ||
			  hash == WEFT_SHA512 ||
			  (hash == WEFT_SHA1 && legacy_hashes);

	succeeds_if(takes_hash && len >= 10 &&
			    len <= weft_hash_digest_size(hash),
		    weft_aes_cbc_hmac_setkey(&now->cbc_hmac, hash, src, 16, src,
					     9, len));
}

/* SHAKE is unknown to these too. */
static void test_unknown_hmac(int hash, size_t size)
{
	refuses(weft_hmac(hash, now->dst, size, src, 9, src, 9));
	refuses(weft_hmac_init(&now->hmac, hash, src, 9));
	refuses(weft_hkdf_extract(hash, now->dst, size, src, 9, src, 9));
	refuses(weft_hkdf_expand(hash, now->dst, size, src, 64, src, 9));
}

static void test_unknown_hash(int hash)
{
	returns(0, weft_hash_digest_size(hash));
	returns(0, weft_hash_block_size(hash));
	refuses(weft_hash_many(hash, now->dst, 0, NULL, 0, messages, 0, 9));
	for (size_t size = 0; size <= WEFT_HASH_MAX_DIGEST_SIZE; size += 4) {
		refuses(weft_hash(hash, now->dst, size, src, 9));
		refuses(weft_hash_init(&now->hash, hash, size, NULL, 0));
		refuses(weft_hash_many(hash, now->dst, size, NULL, 0, messages,
				       1, 9));
		test_unknown_hmac(hash, size);
		test_cbc_hmac_tag(hash, size);
	}
}

/* For contexts that are finished or zeroed. */
static void test_dead_contexts(size_t size)
{
	refuses(weft_hash_update(&now->hash, src, 9));
	refuses(weft_hash_update_sg(&now->hash, src_list(9), 9));
	refuses(weft_hash_final(&now->hash, now->dst, size));
	refuses(weft_hmac_update(&now->hmac, src, 9));
	refuses(weft_hmac_update_sg(&now->hmac, src_list(9), 9));
	refuses(weft_hmac_final(&now->hmac, now->dst, size));
	refuses(weft_aes_cmac_update(&now->cmac, src, 9));
	refuses(weft_aes_cmac_update_sg(&now->cmac, src_list(9), 9));
	refuses(weft_aes_cmac_final(&now->cmac, now->dst, WEFT_AES_CMAC_SIZE));
}

/* @len stands for each digest's and key's length in turn. */
static void test_hash_length(int hash, size_t len)
{
	bool blake2 = hash == WEFT_BLAKE2S || hash == WEFT_BLAKE2B;
	size_t size = weft_hash_digest_size(hash);
	bool valid = is_shake(hash) ||
		     (blake2 ? len && len <= size : len == size);

	succeeds_if(!len || (blake2 && len <= size),
		    weft_hash_init(&now->hash, hash, size, src, len));
	succeeds_if(valid, weft_hash_init(&now->hash, hash, len, NULL, 0));
	succeeds_if(true, weft_hash_init(&now->hash, hash, size, NULL, 0));
	succeeds_if(len == size, weft_hash_final(&now->hash, now->dst, len));
	if (valid && len > MAX_WRONG_SIZE)
		return;
	succeeds_if(valid, weft_hash(hash, now->dst, len, src, 9));
	succeeds_if(valid, weft_hash_many(hash, now->dst, BATCH * len, NULL, 0,
					  messages, BATCH, 9));
	refuses(weft_hash_many(hash, now->dst, BATCH * len + 1, NULL, 0,
			       messages, BATCH, 9));
	succeeds_if(!len, weft_hash_many(hash, now->dst, len, NULL, 0, messages,
					 0, 9));
}

static void test_hmac_length(int hash, size_t len)
{
	size_t size = weft_hash_digest_size(hash);

	succeeds_if(len == size,
		    weft_hmac(hash, now->dst, len, src, 9, src, 9));
	succeeds_if(len == size,
		    weft_hkdf_extract(hash, now->dst, len, src, 9, NULL, 0));
	succeeds_if(true, weft_hmac_init(&now->hmac, hash, src, 9));
	succeeds_if(len == size, weft_hmac_final(&now->hmac, now->dst, len));
	if (len <= size)
		succeeds_if(len == size, weft_hkdf_expand(hash, now->dst, 9,
							  src, len, NULL, 0));
}

static void test_hash(int hash)
{
	size_t size = weft_hash_digest_size(hash);

	succeeds_if(true, weft_hash_init(&now->hash, hash, size, NULL, 0));
	refuses(weft_hash_update_sg(&now->hash, src_list(199), 200));
	refuses(weft_hash_update_sg(&now->hash, src_list(200), 200 + SZ_4G));
	succeeds_if(true, weft_hash_update_sg(&now->hash, src_list(200), 200));
	succeeds_if(true, weft_hash_final(&now->hash, now->dst, size));
}

static void test_hmac(int hash)
{
	size_t size = weft_hash_digest_size(hash);

	/* hash_answers.c asks for the longest output that is allowed. */
	refuses(weft_hkdf_expand(hash, now->dst, 255 * size + 1, src, size,
				 NULL, 0));
	refuses(weft_hkdf_expand(hash, now->dst, 9 + SZ_4G, src, size, NULL,
				 0));
	refuses(weft_hkdf_expand(hash, now->dst, SIZE_MAX, src, size, NULL, 0));

	succeeds_if(true, weft_hmac_init(&now->hmac, hash, NULL, 0));
	refuses(weft_hmac_update_sg(&now->hmac, src_list(199), 200));
	succeeds_if(true, weft_hmac_update_sg(&now->hmac, src_list(200), 200));
	succeeds_if(true, weft_hmac_final(&now->hmac, now->dst, size));
}

/* From zeroed contexts, so that whatever is left in them is a leak. */
static void test_finished_contexts(int hash)
{
	memset(now, 0, sizeof(*now));
	test_hash(hash);
	if (is_shake(hash))
		test_unknown_hmac(hash, weft_hash_digest_size(hash));
	else
		test_hmac(hash);

	returns(0, !!memchr_inv(&now->hash.state, 0, sizeof(now->hash.state)));
	returns(0, !!memchr_inv(&now->hmac, 0, sizeof(now->hmac)));
	test_dead_contexts(weft_hash_digest_size(hash));
}

static void test_finished_cmac(void)
{
	returns(0, weft_aes_cmac_setkey(&now->cmac_key, src, 16));
	returns(0, weft_aes_cmac_init(&now->cmac, &now->cmac_key));
	returns(0, weft_aes_cmac_update(&now->cmac, src, 99));
	returns(0,
		weft_aes_cmac_final(&now->cmac, now->dst, WEFT_AES_CMAC_SIZE));
	returns(0, !!memchr_inv(&now->cmac, 0, sizeof(now->cmac)));
	test_dead_contexts(WEFT_AES_CMAC_SIZE);
}

struct aead_lengths {
	size_t dst, src, nonce;
	size_t dst_room, src_room; /* in the scatterlists */
};

/* Opening gets as far as the tag at best, which is wrong. */
static void try_aead(bool open, struct aead_lengths len, int flat, int sg)
{
	int good = open ? -EBADMSG : 0;

	returns(flat ?: good, (open ? weft_aead_open : weft_aead_seal)(
				      now->dst, len.dst, src, len.src, src, 7,
				      src, len.nonce, &now->key));
	returns(sg ?: good,
		(open ? weft_aead_open_sg : weft_aead_seal_sg)(
			dst_list(len.dst_room), len.dst, src_list(len.src_room),
			len.src, src, 7, src, len.nonce, &now->key));
}

/* Tries the good lengths but for one. */
#define try_aead_with(length, value, flat, sg)      \
	({                                          \
		struct aead_lengths changed = good; \
		changed.length = (value);           \
		try_aead(open, changed, flat, sg);  \
	})

static void test_aead_lengths(bool open, size_t nonce_size)
{
	size_t in = open ? SEALED_LEN : TEXT_LEN,
	       out = open ? TEXT_LEN : SEALED_LEN;
	const struct aead_lengths good = { out, in, nonce_size, out, in };

	try_aead(open, good, 0, 0);
	try_aead_with(dst, out + 1, 0, 0);
	try_aead_with(dst, out - 1, -EINVAL, -EINVAL);
	try_aead_with(dst, 0, -EINVAL, -EINVAL);
	try_aead_with(src, in + SZ_4G, -EINVAL, -EINVAL);
	try_aead_with(src, SIZE_MAX, -EINVAL, -EINVAL);
	try_aead_with(dst_room, out - 1, 0, -EINVAL);
	try_aead_with(src_room, in - 1, 0, -EINVAL);
	try_aead_with(nonce, nonce_size + SZ_4G, -EINVAL, -EINVAL);
	for (size_t len = 0; len <= MAX_WRONG_SIZE; len++) {
		if (len != nonce_size)
			try_aead_with(nonce, len, -EINVAL, -EINVAL);
		if (open && len < TAG_LEN)
			try_aead_with(src, len, -EINVAL, -EINVAL);
	}

	/* Over the algorithm's limit, with room for it. */
	try_aead(open,
		 (struct aead_lengths){ SIZE_MAX, SIZE_MAX / 2, nonce_size, out,
					in },
		 -EINVAL, -EINVAL);
}

/* Seals with each length of the field, and opens with each. */
static void test_hidden_open(size_t nonce_size)
{
	const size_t most = WEFT_AEAD_MAX_HIDDEN_SIZE, ad_len = 13;
	static u8 sealed[BUFFER_SIZE];
	u8 *message = now->dst;

	for (size_t len = 1; len <= most; len++) {
		size_t at = ad_len + len, text_len = TEXT_LEN - at;

		memcpy(sealed, src, at);
		returns(0, weft_aead_seal(sealed + at, text_len + TAG_LEN, src,
					  text_len, src, at, src, nonce_size,
					  &now->key));
		for (size_t guess = 1; guess <= most; guess++) {
			bool right = guess == len;
			int err, differs;

			memcpy(message, sealed, SEALED_LEN);
			err = weft_aead_open_hidden(message, SEALED_LEN, ad_len,
						    guess, src, nonce_size,
						    &now->key);
			differs = right ? memcmp(message, src, TEXT_LEN) :
					  memcmp(message, sealed, SEALED_LEN);
			returns(right ? 0 : -EBADMSG, err);
			returns(0, differs);
		}
	}
	refuses(weft_aead_open_hidden(message, ad_len + most + TAG_LEN - 1,
				      ad_len, 1, src, nonce_size, &now->key));
	refuses(weft_aead_open_hidden(message, SEALED_LEN, SIZE_MAX, 1, src,
				      nonce_size, &now->key));
	refuses(weft_aead_open_hidden(message, SIZE_MAX / 2, ad_len, 1, src,
				      nonce_size, &now->key));
	refuses(weft_aead_open_hidden(message, SEALED_LEN, ad_len, 1, src,
				      nonce_size + SZ_4G, &now->key));
}

/* The sizes are 0 for an unknown algorithm. */
static void test_aead(int aead, size_t key_size, size_t nonce_size)
{
	const struct aead_lengths any = { 64, 32, nonce_size, 64, 32 };

	returns(key_size, weft_aead_key_size(aead));
	returns(nonce_size, weft_aead_nonce_size(aead));
	returns(key_size ? TAG_LEN : 0, weft_aead_tag_size(aead));
	for (size_t len = 0; len <= MAX_WRONG_SIZE; len++) {
		succeeds_if(len && len == key_size,
			    weft_aead_setkey(&now->key, aead, src, len));
		refuses(weft_aead_setkey(&now->key, aead, src, len + SZ_4G));
	}
	if (!key_size)
		return;

	test_aead_lengths(false, nonce_size);
	test_aead_lengths(true, nonce_size);
	if (aead < WEFT_AEAD_AES_128_CCM)
		test_hidden_open(nonce_size);
	else
		returns(-EOPNOTSUPP,
			weft_aead_open_hidden(now->dst, SEALED_LEN, 0, 1, src,
					      nonce_size, &now->key));
	memzero_explicit(&now->key, sizeof(now->key));
	try_aead(false, any, -ENOKEY, -ENOKEY);
	try_aead(true, any, -ENOKEY, -ENOKEY);
	returns(-ENOKEY, weft_aead_open_hidden(now->dst, SEALED_LEN, 0, 1, src,
					       nonce_size, &now->key));
}

static void test_length(size_t len)
{
	for (int hash = WEFT_SHA224; hash <= last_hash(); hash++) {
		test_hash_length(hash, len);
		test_cbc_hmac_tag(hash, len);
		if (!is_shake(hash))
			test_hmac_length(hash, len);
	}
	succeeds_if(len == WEFT_GIMLI_WORDS, weft_gimli(now->gimli, len));
}

static void test_all(void)
{
	/* 257 would be known if it were cut to 8 bits. */
	static const int unknown[] = { 0, 257, INT_MAX, -1, INT_MIN };

	test_dead_contexts(0);
	test_dead_contexts(32);

	for (size_t i = 0; i < ARRAY_SIZE(unknown); i++) {
		test_unknown_hash(unknown[i]);
		test_aead(unknown[i], 0, 0);
	}
	for (int hash = last_hash() + 1; hash <= WEFT_SHA1 + 1; hash++)
		test_unknown_hash(hash);
	for (int hash = WEFT_SHA224; hash <= last_hash(); hash++)
		test_finished_contexts(hash);
	test_finished_cmac();
	for (size_t len = 0; len <= MAX_WRONG_SIZE; len++) {
		/* The second would pass if it were cut to 32 bits. */
		test_length(len);
		test_length(len + SZ_4G);
	}

	test_aead(WEFT_AEAD_AES_128_GCM, 16, 12);
	test_aead(WEFT_AEAD_AES_192_GCM, 24, 12);
	test_aead(WEFT_AEAD_AES_256_GCM, 32, 12);
	test_aead(WEFT_AEAD_CHACHA20_POLY1305, 32, 12);
	test_aead(WEFT_AEAD_XCHACHA20_POLY1305, 32, 24);
	test_aead(WEFT_AEAD_AES_128_CCM, 16, 12);
	test_aead(WEFT_AEAD_AES_192_CCM, 24, 12);
	test_aead(WEFT_AEAD_AES_256_CCM, 32, 12);
	test_aead(WEFT_AEAD_AES_256_CCM + 1, 0, 0);
}

int test_agile_errors(void)
{
	/* A scatterlist cannot point into a module's own data. */
	now = kzalloc(sizeof(*now) + BUFFER_SIZE, GFP_KERNEL);
	if (!now)
		return -ENOMEM;
	src = memset(now + 1, 0x36, BUFFER_SIZE);
	for (size_t i = 0; i < BATCH; i++)
		messages[i] = src;

	failed = false;
	test_all();
	kfree(now);
	return failed ? -EIO : 0;
}
