// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Subjects that go through the crypto API, as Weft's and the kernel's do. */

#include <crypto/aead.h>
#include <crypto/hash.h>
#include <crypto/internal/cipher.h>
#include <crypto/skcipher.h>
#include <linux/slab.h>

#include "random.h"
#include "subject.h"

/* Synchronous drivers only, and none that allocates: as LUKS2 asks. */
#define DRIVER_MASK (CRYPTO_ALG_ASYNC | CRYPTO_ALG_ALLOCATES_MEMORY)

struct driver_ops {
	int (*open)(struct subject *subject, const char *driver);
	int (*set_key)(struct subject *subject, const struct test_request *req);
	subject_call_t call;
	void (*free_tfm)(void *tfm);
};

static int cipher_open(struct subject *subject, const char *driver)
{
	subject->flat = true;
	subject->tfm = crypto_alloc_cipher(driver, 0, DRIVER_MASK);
	return PTR_ERR_OR_ZERO(subject->tfm);
}

static int cipher_set_key(struct subject *subject,
			  const struct test_request *req)
{
	return crypto_cipher_setkey(subject->tfm, req->key, req->key_len);
}

static int cipher_call(struct subject *subject, struct test_request *req)
{
	(req->decrypt ? crypto_cipher_decrypt_one : crypto_cipher_encrypt_one)(
		subject->tfm, sg_virt(req->dst), sg_virt(req->src));
	return 0;
}

static void cipher_free(void *tfm)
{
	crypto_free_cipher(tfm);
}

static int skcipher_open(struct subject *subject, const char *driver)
{
	subject->tfm = crypto_alloc_skcipher(driver, 0, DRIVER_MASK);
	if (IS_ERR(subject->tfm))
		return PTR_ERR(subject->tfm);
	subject->request = skcipher_request_alloc(subject->tfm, GFP_KERNEL);
	return subject->request ? 0 : -ENOMEM;
}

static int skcipher_set_key(struct subject *subject,
			    const struct test_request *req)
{
	crypto_skcipher_clear_flags(subject->tfm,
				    CRYPTO_TFM_REQ_FORBID_WEAK_KEYS);
	if (req->forbid_weak_keys)
		crypto_skcipher_set_flags(subject->tfm,
					  CRYPTO_TFM_REQ_FORBID_WEAK_KEYS);
	return crypto_skcipher_setkey(subject->tfm, req->key, req->key_len);
}

static int skcipher_call(struct subject *subject, struct test_request *req)
{
	struct skcipher_request *request = subject->request;

	skcipher_request_set_callback(request, 0, NULL, NULL);
	skcipher_request_set_crypt(request, req->src, req->dst, req->len,
				   req->iv);
	return req->decrypt ? crypto_skcipher_decrypt(request) :
			      crypto_skcipher_encrypt(request);
}

static void skcipher_free(void *tfm)
{
	crypto_free_skcipher(tfm);
}

static int aead_open(struct subject *subject, const char *driver)
{
	subject->tfm = crypto_alloc_aead(driver, 0, DRIVER_MASK);
	if (IS_ERR(subject->tfm))
		return PTR_ERR(subject->tfm);
	subject->request = aead_request_alloc(subject->tfm, GFP_KERNEL);
	return subject->request ? 0 : -ENOMEM;
}

static int aead_set_key(struct subject *subject, const struct test_request *req)
{
	/* Users set the two in either order. */
	if (random_below(2))
		return crypto_aead_setauthsize(subject->tfm, req->tag_len) ?:
			       crypto_aead_setkey(subject->tfm, req->key,
						  req->key_len);
	return crypto_aead_setkey(subject->tfm, req->key, req->key_len) ?:
		       crypto_aead_setauthsize(subject->tfm, req->tag_len);
}

static int aead_call(struct subject *subject, struct test_request *req)
{
	struct aead_request *request = subject->request;

	aead_request_set_callback(request, 0, NULL, NULL);
	aead_request_set_ad(request, req->assoc_len);
	aead_request_set_crypt(request, req->src, req->dst, req->len, req->iv);
	return req->decrypt ? crypto_aead_decrypt(request) :
			      crypto_aead_encrypt(request);
}

static void aead_free(void *tfm)
{
	crypto_free_aead(tfm);
}

/* A hash's request is a descriptor, then room for its exported state. */
static size_t shash_desc_size(struct crypto_shash *tfm)
{
	return sizeof(struct shash_desc) + crypto_shash_descsize(tfm);
}

static int shash_open(struct subject *subject, const char *driver)
{
	struct crypto_shash *tfm = crypto_alloc_shash(driver, 0, DRIVER_MASK);

	subject->tfm = tfm;
	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	subject->request = kmalloc(
		shash_desc_size(tfm) + crypto_shash_statesize(tfm), GFP_KERNEL);
	return subject->request ? 0 : -ENOMEM;
}

/* A key cannot be taken away, so going without one takes a new transform. */
static int shash_set_key(struct subject *subject,
			 const struct test_request *req)
{
	struct crypto_shash *old = subject->tfm;

	if (!subject->alg->max_key_len)
		return 0;
	if (req->key_len || !subject->alg->key_is_optional)
		return crypto_shash_setkey(old, req->key, req->key_len);

	subject->tfm = crypto_alloc_shash(crypto_shash_driver_name(old), 0,
					  DRIVER_MASK);
	crypto_free_shash(old);
	return PTR_ERR_OR_ZERO(subject->tfm);
}

/* Passes the state through export and import, with nothing else surviving. */
static int shash_reimport(struct shash_desc *desc)
{
	u8 *state = (u8 *)desc + shash_desc_size(desc->tfm);
	int err = crypto_shash_export(desc, state);

	random_fill(shash_desc_ctx(desc), crypto_shash_descsize(desc->tfm));
	return err ?: crypto_shash_import(desc, state);
}

/* An update for each segment, and any of the three ways to finish. */
static int shash_call(struct subject *subject, struct test_request *req)
{
	struct shash_desc *desc = subject->request;
	struct scatterlist *sg = req->src;
	u8 *digest = sg_virt(req->dst);
	unsigned int left = req->len;
	int err;

	desc->tfm = subject->tfm;
	if (sg->length >= left && random_below(2))
		return crypto_shash_digest(desc, sg_virt(sg), left, digest);

	err = crypto_shash_init(desc);
	for (; !err && sg->length < left; sg = sg_next(sg)) {
		err = crypto_shash_update(desc, sg_virt(sg), sg->length);
		left -= sg->length;
		if (!err && random_below(2))
			err = shash_reimport(desc);
	}
	if (err)
		return err;
	if (random_below(2))
		return crypto_shash_finup(desc, sg_virt(sg), left, digest);
	err = crypto_shash_update(desc, sg_virt(sg), left);
	return err ?: crypto_shash_final(desc, digest);
}

static void shash_free(void *tfm)
{
	crypto_free_shash(tfm);
}

static const struct driver_ops driver_ops[] = {
	[CIPHER] = { cipher_open, cipher_set_key, cipher_call, cipher_free },
	[SKCIPHER] = { skcipher_open, skcipher_set_key, skcipher_call,
		       skcipher_free },
	[HASH] = { shash_open, shash_set_key, shash_call, shash_free },
	[AEAD] = { aead_open, aead_set_key, aead_call, aead_free },
};

int subject_open_driver(struct subject *subject, const struct algorithm *alg,
			const char *driver)
{
	const struct driver_ops *ops = &driver_ops[alg->type];

	*subject =
		(struct subject){ .alg = alg, .call = ops->call, .ops = ops };
	return ops->open(subject, driver);
}

int subject_set_key(struct subject *subject, const struct test_request *req)
{
	if (!subject->ops || !subject->ops->set_key)
		return 0;
	return subject->ops->set_key(subject, req);
}

void subject_close(struct subject *subject)
{
	kfree(subject->request);
	if (!IS_ERR_OR_NULL(subject->tfm))
		subject->ops->free_tfm(subject->tfm);
}
