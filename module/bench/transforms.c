// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Requests are made as dm-crypt and ESP make them: in place, with the key set
 * beforehand. Each is waited for before the next.
 */
#include <crypto/aead.h>
#include <crypto/hash.h>
#include <crypto/internal/cipher.h>
#include <crypto/kpp.h>
#include <crypto/skcipher.h>
#include <linux/module.h>

#include "compat.h"
#include "transforms.h"

/* Any byte would do but for CCM, whose first one gives the length's size. */
#define IV_BYTE 3

static u8 *fresh_iv(struct contender *c)
{
	return memset(c->iv, IV_BYTE, sizeof(c->iv));
}

static int cipher_open(struct contender *c)
{
	struct crypto_cipher *tfm =
		crypto_alloc_cipher(c->name, flags_of(c), flags_of(c));

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	c->handle = tfm;
	c->driver = crypto_tfm_alg_driver_name(crypto_cipher_tfm(tfm));
	return crypto_cipher_setkey(tfm, c->key, c->key_size);
}

static int cipher_serve(struct contender *c, struct batch *batch)
{
	const struct batch_shape *shape = &batch->shape;
	unsigned int size = crypto_cipher_blocksize(c->handle);

	if (shape->in_pages || shape->bytes % size)
		return -EINVAL;
	for (unsigned int i = 0; i < batch->count; i++) {
		u8 *block = sg_virt(batch->messages[i]);

		for (u8 *end = block + shape->bytes; block < end; block += size)
			if (shape->decrypt)
				crypto_cipher_decrypt_one(c->handle, block,
							  block);
			else
				crypto_cipher_encrypt_one(c->handle, block,
							  block);
		finish(c, 0);
	}
	return 0;
}

static void cipher_close(struct contender *c)
{
	crypto_free_cipher(c->handle);
}

static int skcipher_open(struct contender *c)
{
	struct crypto_skcipher *tfm =
		crypto_alloc_skcipher(c->name, flags_of(c), flags_of(c));

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	c->handle = tfm;
	c->driver = crypto_skcipher_driver_name(tfm);
	if (crypto_skcipher_ivsize(tfm) > sizeof(c->iv))
		return -EINVAL;
	c->request = skcipher_request_alloc(tfm, GFP_KERNEL);
	if (!c->request)
		return -ENOMEM;
	return crypto_skcipher_setkey(tfm, c->key, c->key_size);
}

static int skcipher_serve(struct contender *c, struct batch *batch)
{
	const struct batch_shape *shape = &batch->shape;
	struct skcipher_request *request = c->request;
	int err = 0;

	for (unsigned int i = 0; i < batch->count && !err; i++) {
		struct scatterlist *list = batch->messages[i];

		skcipher_request_set_callback(request,
					      CRYPTO_TFM_REQ_MAY_BACKLOG,
					      crypto_req_done, &c->wait);
		skcipher_request_set_crypt(request, list, list, shape->bytes,
					   fresh_iv(c));
		err = finish(c, shape->decrypt ?
					crypto_skcipher_decrypt(request) :
					crypto_skcipher_encrypt(request));
	}
	return err;
}

static void skcipher_close(struct contender *c)
{
	skcipher_request_free(c->request);
	crypto_free_skcipher(c->handle);
}

static int aead_open(struct contender *c)
{
	struct crypto_aead *tfm =
		crypto_alloc_aead(c->name, flags_of(c), flags_of(c));

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	c->handle = tfm;
	c->driver = crypto_aead_driver_name(tfm);
	c->tag = crypto_aead_authsize(tfm);
	if (crypto_aead_ivsize(tfm) > sizeof(c->iv) || c->tag > BATCH_MAX_TAG)
		return -EINVAL;
	c->request = aead_request_alloc(tfm, GFP_KERNEL);
	if (!c->request)
		return -ENOMEM;
	/* Some templates pass the tag's size on only when it is set. */
	return crypto_aead_setkey(tfm, c->key, c->key_size) ?:
		       crypto_aead_setauthsize(tfm, c->tag);
}

static int aead_serve(struct contender *c, struct batch *batch)
{
	const struct batch_shape *shape = &batch->shape;
	unsigned int size = shape->bytes + (shape->decrypt ? shape->tag : 0);
	struct aead_request *request = c->request;
	int err = 0;

	for (unsigned int i = 0; i < batch->count && !err; i++) {
		struct scatterlist *list = batch->messages[i];

		aead_request_set_callback(request, CRYPTO_TFM_REQ_MAY_BACKLOG,
					  crypto_req_done, &c->wait);
		aead_request_set_ad(request, shape->associated);
		aead_request_set_crypt(request, list, list, size, fresh_iv(c));
		err = finish(c, shape->decrypt ? crypto_aead_decrypt(request) :
						 crypto_aead_encrypt(request));
	}
	return err;
}

static void aead_close(struct contender *c)
{
	aead_request_free(c->request);
	crypto_free_aead(c->handle);
}

/* As an ahash, which reaches both kinds of driver. */
static int hash_open(struct contender *c)
{
	struct crypto_ahash *tfm =
		crypto_alloc_ahash(c->name, flags_of(c), flags_of(c));

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	c->handle = tfm;
	c->driver = crypto_ahash_driver_name(tfm);
	c->request = ahash_request_alloc(tfm, GFP_KERNEL);
	if (!c->request)
		return -ENOMEM;
	return c->key_size ? crypto_ahash_setkey(tfm, c->key, c->key_size) : 0;
}

static int hash_serve(struct contender *c, struct batch *batch)
{
	int err = 0;

	for (unsigned int i = 0; i < batch->count && !err; i++) {
		ahash_request_set_callback(c->request,
					   CRYPTO_TFM_REQ_MAY_BACKLOG,
					   crypto_req_done, &c->wait);
		ahash_request_set_crypt(c->request, batch->messages[i],
					c->result, batch->shape.bytes);
		err = finish(c, crypto_ahash_digest(c->request));
	}
	return err;
}

static void hash_close(struct contender *c)
{
	ahash_request_free(c->request);
	crypto_free_ahash(c->handle);
}

/* The peer is the key's own public half. */
static int make_peer(struct contender *c)
{
	unsigned int size = crypto_kpp_maxsize(c->handle);
	int err;

	if (size > sizeof(c->result) / 2)
		return -EINVAL;
	sg_init_one(&c->input, c->result, size);
	sg_init_one(&c->output, c->result + size, size);

	kpp_request_set_callback(c->request, CRYPTO_TFM_REQ_MAY_BACKLOG,
				 crypto_req_done, &c->wait);
	kpp_request_set_input(c->request, NULL, 0);
	kpp_request_set_output(c->request, &c->input, size);
	err = finish(c, crypto_kpp_generate_public_key(c->request));

	kpp_request_set_input(c->request, &c->input, size);
	kpp_request_set_output(c->request, &c->output, size);
	return err;
}

static int kpp_open(struct contender *c)
{
	struct crypto_kpp *tfm =
		crypto_alloc_kpp(c->name, flags_of(c), flags_of(c));

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	c->handle = tfm;
	c->driver = crypto_tfm_alg_driver_name(crypto_kpp_tfm(tfm));
	c->request = kpp_request_alloc(tfm, GFP_KERNEL);
	if (!c->request)
		return -ENOMEM;
	return crypto_kpp_set_secret(tfm, c->key, c->key_size) ?: make_peer(c);
}

static int kpp_serve(struct contender *c, struct batch *batch)
{
	int err = 0;

	for (unsigned int i = 0; i < batch->count && !err; i++)
		err = finish(c, crypto_kpp_compute_shared_secret(c->request));
	return err;
}

static void kpp_close(struct contender *c)
{
	kpp_request_free(c->request);
	crypto_free_kpp(c->handle);
}

/* clang-format off */
const struct contender_type transform_types[] = {
	{ "cipher",	cipher_open,	cipher_serve,	cipher_close },
	{ "skcipher",	skcipher_open,	skcipher_serve,	skcipher_close },
	{ "aead",	aead_open,	aead_serve,	aead_close },
	{ "hash",	hash_open,	hash_serve,	hash_close },
	{ "kpp",	kpp_open,	kpp_serve,	kpp_close },
#if WEFT_ECDSA_IS_SIG || WEFT_ECDSA_IS_AKCIPHER
	{ "sig",	sig_open,	sig_serve,	sig_close },
#endif
	{}
};
/* clang-format on */

WEFT_IMPORT_NS("CRYPTO_INTERNAL");
