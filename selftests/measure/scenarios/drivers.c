// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Every operation of each type of driver, through the crypto API. */
#include <crypto/aead.h>
#include <crypto/hash.h>
#include <crypto/internal/cipher.h>
#include <crypto/kpp.h>
#include <crypto/skcipher.h>
#include <weft/p256.h>
#include <weft/p384.h>

#include "catalogue/authenc-key.h"
#include "catalogue/catalogue.h"
#include "measure.h"
#include "module/verifier.h"

#define KEY_SIZE 32

/* It outlives the runs, so that each sees the same addresses. */
static union {
	void *any;
	struct crypto_cipher *cipher;
	struct crypto_skcipher *skcipher;
	struct crypto_aead *aead;
	struct crypto_shash *shash;
	struct crypto_kpp *kpp;
	struct crypto_verifier *verifier;
} tfm;
static struct crypto_tfm *base;
static const struct algorithm *alg;

static unsigned int longest_key(void)
{
	size_t longest = 0;

	for_each_size(size, alg->key_sizes)
		longest = max(longest, *size);
	return longest;
}

/* ESP's associated data may end with the IV, or have a long sequence number. */
static unsigned int least_ad_len(void)
{
	return first_size(alg->assoc_lens) + alg->assoc_iv_size + alg->esn_size;
}

static void run_cipher(void)
{
	u8 *sealed = scene.sealed.text, *opened = scene.opened.text;

	measure(crypto_cipher_setkey, tfm.cipher, scene.key,
		alg->key_sizes[scene.variant]);
	measure(crypto_cipher_encrypt_one, tfm.cipher, sealed,
		scene.plain.text);
	measure(crypto_cipher_decrypt_one, tfm.cipher, opened, sealed);
	expect(!memcmp(opened, scene.plain.text, 16));
}

/* A copy of the nonce, which a request may rewrite. */
static u8 *fresh_iv(void)
{
	u8 *iv = memcpy(scene.published[0], scene.nonce, sizeof(scene.nonce));

	/* It leaves CCM's count room for any length. */
	if (alg->nonce_sizes)
		iv[0] = ccm_complement(11);
	return iv;
}

static struct skcipher_request *skcipher_request(struct buffer *dst,
						 struct buffer *src)
{
	struct skcipher_request *req = scene.context;

	skcipher_request_set_tfm(req, tfm.skcipher);
	skcipher_request_set_crypt(req, src->from_text.sgl, dst->from_text.sgl,
				   scene.shape.len, fresh_iv());
	return req;
}

static void run_skcipher(void)
{
	struct skcipher_request *req;

	skip_if(scene.shape.len < crypto_skcipher_blocksize(tfm.skcipher));
	req = skcipher_request(&scene.sealed, &scene.plain);
	measure(crypto_skcipher_setkey, tfm.skcipher, scene.key, longest_key());
	measure_reading(plain, crypto_skcipher_encrypt, req);
	req = skcipher_request(&scene.opened, &scene.sealed);
	measure_reading(sealed, crypto_skcipher_decrypt, req);
	expect_round_trip();
}

static void aead_open(void)
{
	struct aead_request *req = scene.context;

	aead_request_set_crypt(req, scene.sealed.from_ad.sgl,
			       scene.opened.from_ad.sgl,
			       scene.shape.len + TAG_SIZE, fresh_iv());
	measure_reading(sealed, crypto_aead_decrypt, req);
}

/* The second variant of CBC with HMAC has a key that HMAC hashes. */
static void aead_set_key(void)
{
	size_t len = longest_key();
	u8 *key = scene.key;

	skip_if(scene.variant && !alg->mac_key_size);
	if (alg->mac_key_size) {
		key = scene.context + CONTEXT_SIZE / 2;
		len = write_authenc_key(key, scene.key + len,
					scene.variant ? ANY_KEY_LEN :
							alg->mac_key_size,
					scene.key, len);
	}
	measure(crypto_aead_setkey, tfm.aead, key, len);
}

static void run_aead(void)
{
	struct aead_request *req = scene.context;

	skip_if(alg->assoc_lens && scene.shape.ad_len > least_ad_len());
	scene.takes_two_passes = alg->mac_key_size;
	aead_request_set_tfm(req, tfm.aead);
	aead_request_set_ad(req, scene.shape.ad_len);
	aead_request_set_crypt(req, scene.plain.from_ad.sgl,
			       scene.sealed.from_ad.sgl, scene.shape.len,
			       fresh_iv());
	aead_set_key();
	measure(crypto_aead_setauthsize, tfm.aead, TAG_SIZE);
	measure_reading(plain, crypto_aead_encrypt, req);
	aead_open();
	expect_round_trip();
	/* authenc does not authenticate its IV, and CCM's starts with a size. */
	expect_refusal(alg->mac_key_size ? scene.sealed.ad : scene.nonce + 1,
		       aead_open());
}

/* BLAKE2 starts with no key, and HMAC hashes one that is over a block long. */
static void shash_set_key(void)
{
	if (alg->max_key_len == ANY_KEY_LEN)
		measure(crypto_shash_setkey, tfm.shash, scene.key,
			scene.variant ? sizeof(scene.key) : KEY_SIZE);
	else if (alg->key_is_optional && scene.variant)
		measure(crypto_shash_setkey, tfm.shash, scene.key, KEY_SIZE);
	else if (alg->key_sizes && !scene.variant)
		measure(crypto_shash_setkey, tfm.shash, scene.key,
			longest_key());
	else
		skip_if(scene.variant);
}

static void expect_wiped_desc(const char *name, struct shash_desc *desc)
{
	expect_wiped(name, shash_desc_ctx(desc),
		     crypto_shash_descsize(tfm.shash));
}

static void run_shash(void)
{
	struct shash_desc *desc = scene.context;
	void *exported = scene.context + CONTEXT_SIZE / 2;
	size_t size = crypto_shash_digestsize(tfm.shash), len = scene.shape.len;
	const u8 *text = scene.plain.text;

	skip_if(len < alg->inline_key_size);
	scene.is_sponge = !strcmp(alg->family, "keccak");
	desc->tfm = tfm.shash;
	shash_set_key();
	measure_reading(plain, crypto_shash_digest, desc, text, len,
			scene.digests[0]);
	expect_wiped_desc("crypto_shash_digest", desc);
	measure(crypto_shash_init, desc);
	measure_reading(plain, crypto_shash_update, desc, text, len - 1);
	measure(crypto_shash_export, desc, exported);
	measure(crypto_shash_final, desc, scene.digests[1]);
	expect_wiped_desc("crypto_shash_final", desc);
	measure(crypto_shash_import, desc, exported);
	measure(crypto_shash_finup, desc, text + len - 1, 1, scene.digests[1]);
	expect_wiped_desc("crypto_shash_finup", desc);
	expect_same_digests(size);
}

/* No @key asks for a random one. */
static void kpp_set_secret(const u8 *key)
{
	struct {
		struct kpp_secret header;
		unsigned short key_size;
		u8 key[];
	} *ecdh = scene.context + CONTEXT_SIZE / 2;
	unsigned int len = key ? longest_key() : 0;

	if (strstarts(alg->name, "ecdh")) {
		ecdh->header.type = CRYPTO_KPP_SECRET_TYPE_ECDH;
		ecdh->header.len = offsetof(typeof(*ecdh), key) + len;
		ecdh->key_size = len;
		if (key)
			memcpy(ecdh->key, key, len);
		key = (u8 *)ecdh;
		len = ecdh->header.len;
	}
	measure_deep(crypto_kpp_set_secret, tfm.kpp, key, len);
}

static void run_kpp(void)
{
	struct kpp_request *req = scene.context;
	unsigned int size = crypto_kpp_maxsize(tfm.kpp);

	/* The peer's key goes where the plaintext was. */
	kpp_request_set_tfm(req, tfm.kpp);
	kpp_request_set_output(req, scene.plain.from_text.sgl, size);
	kpp_set_secret(scene.peer_seed);
	require(crypto_kpp_generate_public_key(req));

	kpp_request_set_output(req, scene.sealed.from_text.sgl, size);
	kpp_set_secret(scene.variant ? NULL : scene.key);
	measure_deep(crypto_kpp_generate_public_key, req);

	kpp_request_set_input(req, scene.plain.from_text.sgl, size);
	kpp_request_set_output(req, scene.opened.from_text.sgl, longest_key());
	measure(crypto_kpp_maxsize, tfm.kpp);
	measure_deep(crypto_kpp_compute_shared_secret, req);
}

/* What a template gives a sig driver: each number in nine little-endian words. */
static size_t encode_words(u8 *out, const u8 *plain, size_t size)
{
	const size_t room = 9 * sizeof(u64);

	for (size_t i = 0; i < size; i++) {
		out[i] = plain[size - 1 - i];
		out[room + i] = plain[2 * size - 1 - i];
	}
	return 2 * room;
}

static void run_verifier(void)
{
	size_t size = longest_key(), key_len = alg->public_key_size, len;
	u8 *key = scene.published[0], *plain = scene.published[1];
	u8 *message = scene.context, *digest = scene.context + SZ_1K;
	bool is_p256 = size == WEFT_P256_SCALAR_SIZE;
	struct scatterlist list;

	require((is_p256 ? weft_p256_public_key : weft_p384_public_key)(
		key, key_len, scene.key, size));
	require((is_p256 ? weft_p256_sign : weft_p384_sign)(
		plain, 2 * size, scene.key, size,
		is_p256 ? WEFT_SHA256 : WEFT_SHA384, digest, size));
	len = (VERIFIER_IS_SIG ? encode_words : encode_signature)(message,
								  plain, size);
	memcpy(message + len, digest, size);
	sg_init_one(&list, message, len + size);

	measure_public(crypto_verifier_set_key, tfm.verifier, key, key_len);
	measure_public(crypto_verifier_verify, tfm.verifier, message, &list,
		       len, size);
}

#define OPENER(type)                                          \
	static void open_##type(const char *name)             \
	{                                                     \
		tfm.type = crypto_alloc_##type(name, 0, 0);   \
		if (!IS_ERR(tfm.type))                        \
			base = crypto_##type##_tfm(tfm.type); \
	}

OPENER(cipher)
OPENER(skcipher)
OPENER(aead)
OPENER(shash)
OPENER(kpp)
OPENER(verifier)

static const struct driver_type {
	void (*open)(const char *name);
	struct scenario scenario;
} types[] = {
	[TYPE_CIPHER] = { open_cipher, { "cipher", run_cipher, FLAT, 3 } },
	[TYPE_SKCIPHER] = { open_skcipher,
			    { "skcipher", run_skcipher, STREAM } },
	[TYPE_AEAD] = { open_aead, { "aead", run_aead, AEAD, 2 } },
	[TYPE_HASH] = { open_shash,
			{ "shash", run_shash, FLAT | LONG_TEXT, 2 } },
	[TYPE_KPP] = { open_kpp, { "kpp", run_kpp, FLAT | SCATTERED, 2 } },
	[TYPE_SIGNATURE] = { open_verifier, { "sig", run_verifier, FLAT } },
};

const struct scenario *driver_open(const char *name)
{
	static struct scenario scenario;

	alg = algorithm_of_driver(name);
	if (!alg || alg->type >= ARRAY_SIZE(types))
		return ERR_PTR(-EINVAL);
	types[alg->type].open(name);
	if (IS_ERR(tfm.any))
		return tfm.any;

	scenario = types[alg->type].scenario;
	scenario.least_ad_len = least_ad_len();
	if (alg->whole_blocks_only)
		scenario.traits |= WHOLE_BLOCKS;
	return &scenario;
}

/* To @examine reads freed memory, which a kernel with KASAN would report. */
int driver_close(bool examine)
{
	static unsigned long held[SZ_2K / sizeof(long)];
	const unsigned long *ctx = (const unsigned long *)base->__crt_ctx;
	size_t count = base->__crt_alg->cra_ctxsize / sizeof(long);

	scene.err = 0;
	expect(count <= ARRAY_SIZE(held));
	if (!scene.err)
		memcpy(held, ctx, count * sizeof(long));
	crypto_destroy_tfm(tfm.any, base);
	for (size_t i = 0; examine && i < count; i++)
		expect(!held[i] || READ_ONCE(ctx[i]) != held[i]);
	return scene.err;
}
