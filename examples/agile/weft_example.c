// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Weft's agile API: the same code hashes a message, derives a key, and seals and
 * opens the message, with whichever algorithms it is given. Load it after
 * weft.ko, and read the kernel's log.
 */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/module.h>
#include <linux/random.h>
#include <linux/slab.h>
#include <weft/aead.h>
#include <weft/hash.h>
#include <weft/hmac.h>

struct suite {
	const char *name;
	enum weft_hash_algorithm hash;
	enum weft_aead_algorithm aead;
};

static const struct suite suites[] = {
	{ "SHA-256, AES-GCM", WEFT_SHA256, WEFT_AEAD_AES_256_GCM },
	{ "BLAKE2b, XChaCha", WEFT_BLAKE2B, WEFT_AEAD_XCHACHA20_POLY1305 },
};

static const u8 message[] = "warp and weft";
#define MESSAGE_LEN (sizeof(message) - 1)

static int show_digest(const struct suite *suite)
{
	size_t size = weft_hash_digest_size(suite->hash);
	u8 digest[WEFT_HASH_MAX_DIGEST_SIZE];
	int err;

	err = weft_hash(suite->hash, digest, size, message, MESSAGE_LEN);
	if (err)
		return err;
	pr_info("%s: digest %*phN\n", suite->name, (int)size, digest);
	return 0;
}

/* HKDF. With the suite's name as its info, no two suites share a key. */
static int derive_key(const struct suite *suite, struct weft_aead_key *key,
		      const u8 *secret, size_t secret_len)
{
	u8 prk[WEFT_HASH_MAX_DIGEST_SIZE], bytes[WEFT_AEAD_MAX_KEY_SIZE];
	size_t prk_len = weft_hash_digest_size(suite->hash);
	size_t key_len = weft_aead_key_size(suite->aead);
	int err;

	err = weft_hkdf_extract(suite->hash, prk, prk_len, secret, secret_len,
				NULL, 0);
	if (!err)
		err = weft_hkdf_expand(suite->hash, bytes, key_len, prk,
				       prk_len, suite->name,
				       strlen(suite->name));
	if (!err)
		err = weft_aead_setkey(key, suite->aead, bytes, key_len);

	memzero_explicit(prk, sizeof(prk));
	memzero_explicit(bytes, sizeof(bytes));
	return err;
}

static int seal_and_open(const struct suite *suite,
			 const struct weft_aead_key *key)
{
	/* A key must never seal twice with one nonce. This key seals once. */
	const u8 nonce[WEFT_AEAD_MAX_NONCE_SIZE] = {};
	size_t nonce_len = weft_aead_nonce_size(suite->aead);
	size_t sealed_len = MESSAGE_LEN + weft_aead_tag_size(suite->aead);
	u8 sealed[MESSAGE_LEN + WEFT_AEAD_MAX_TAG_SIZE], opened[MESSAGE_LEN];
	int err;

	err = weft_aead_seal(sealed, sizeof(sealed), message, MESSAGE_LEN, NULL,
			     0, nonce, nonce_len, key);
	if (err)
		return err;

	/* This returns -EBADMSG if a bit of the message has changed. */
	err = weft_aead_open(opened, sizeof(opened), sealed, sealed_len, NULL,
			     0, nonce, nonce_len, key);
	if (err)
		return err;
	pr_info("%s: opened \"%.*s\"\n", suite->name, (int)sizeof(opened),
		opened);
	return 0;
}

static int __init example_init(void)
{
	/* An expanded key is large for the stack. */
	struct weft_aead_key *key = kmalloc(sizeof(*key), GFP_KERNEL);
	u8 secret[32]; /* stands for the result of a key exchange */
	int err;

	if (!key)
		return -ENOMEM;
	err = get_random_bytes_wait(secret, sizeof(secret));

	for (size_t i = 0; !err && i < ARRAY_SIZE(suites); i++) {
		err = show_digest(&suites[i]);
		if (!err)
			err = derive_key(&suites[i], key, secret,
					 sizeof(secret));
		if (!err)
			err = seal_and_open(&suites[i], key);
	}

	memzero_explicit(secret, sizeof(secret));
	kfree_sensitive(key);
	return err;
}

static void __exit example_exit(void)
{
}

module_init(example_init);
module_exit(example_exit);

MODULE_DESCRIPTION("An example of Weft's agile API");
MODULE_LICENSE("Dual MIT/GPL");
