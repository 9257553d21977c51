// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Subjects that go through the crypto API, as Weft's and the kernel's do. */

#include <crypto/aead.h>
#include <crypto/hash.h>
#include <crypto/internal/cipher.h>
#include <crypto/skcipher.h>
#include <linux/slab.h>

#include "catalogue/authenc-key.h"
#include "kpp.h"
#include "random.h"
#include "subject.h"

/* Synchronous drivers only, and none that allocates: as LUKS2 asks. */
#define DRIVER_MASK (CRYPTO_ALG_ASYNC | CRYPTO_ALG_ALLOCATES_MEMORY)

static u32 flags_of(const struct test_request *req)
{
	return req->may_sleep ? CRYPTO_TFM_REQ_MAY_SLEEP : 0;
}

static void *cipher_alloc(const char *driver)
{
	return crypto_alloc_cipher(driver, 0, DRIVER_MASK);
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

static void *skcipher_alloc(const char *driver)
{
	return crypto_alloc_skcipher(driver, 0, DRIVER_MASK);
}

static void *skcipher_alloc_request(void *tfm)
{
	return skcipher_request_alloc(tfm, GFP_KERNEL);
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

	skcipher_request_set_callback(request, flags_of(req), NULL, NULL);
	skcipher_request_set_crypt(request, req->src, req->dst, req->len,
				   req->iv);
	return req->decrypt ? crypto_skcipher_decrypt(request) :
			      crypto_skcipher_encrypt(request);
}

static void skcipher_free(void *tfm)
{
	crypto_free_skcipher(tfm);
}

static void *aead_alloc(const char *driver)
{
	return crypto_alloc_aead(driver, 0, DRIVER_MASK);
}

static void *aead_alloc_request(void *tfm)
{
	return aead_request_alloc(tfm, GFP_KERNEL);
}

/* For CBC with HMAC, it joins the two keys. */
static int aead_set_bytes(struct subject *subject,
			  const struct test_request *req)
{
	size_t len =
		sizeof(struct authenc_header) + req->mac_key_len + req->key_len;
	u8 *key;
	int err;

	if (!subject->alg->mac_key_size)
		return crypto_aead_setkey(subject->tfm, req->key, req->key_len);

	key = room_place(&subject->rooms[STATE], len, sizeof(u32));
	write_authenc_key(key, req->mac_key, req->mac_key_len, req->key,
			  req->key_len);
	err = crypto_aead_setkey(subject->tfm, key, len);
	/* The driver must have taken a copy. */
	memset(key, 0, len);
	return err;
}

static int aead_set_key(struct subject *subject, const struct test_request *req)
{
	/* Users set the two in either order. */
	if (random_below(2))
		return crypto_aead_setauthsize(subject->tfm, req->tag_len) ?:
			       aead_set_bytes(subject, req);
	return aead_set_bytes(subject, req) ?:
		       crypto_aead_setauthsize(subject->tfm, req->tag_len);
}

static int aead_call(struct subject *subject, struct test_request *req)
{
	struct aead_request *request = subject->request;

	aead_request_set_callback(request, flags_of(req), NULL, NULL);
	aead_request_set_ad(request, req->assoc_len);
	aead_request_set_crypt(request, req->src, req->dst, req->len, req->iv);
	return req->decrypt ? crypto_aead_decrypt(request) :
			      crypto_aead_encrypt(request);
}

static void aead_free(void *tfm)
{
	crypto_free_aead(tfm);
}

static size_t shash_desc_size(struct crypto_shash *tfm)
{
	return sizeof(struct shash_desc) + crypto_shash_descsize(tfm);
}

static void *shash_alloc(const char *driver)
{
	return crypto_alloc_shash(driver, 0, DRIVER_MASK);
}

/* For hash_drivers.c. A call makes its descriptor in the subject's room. */
static void *shash_alloc_request(void *tfm)
{
	return kmalloc(shash_desc_size(tfm), GFP_KERNEL);
}

/* A key cannot be taken away, so going without one takes a new transform. */
static int shash_set_key(struct subject *subject,
			 const struct test_request *req)
{
	struct crypto_shash *old = subject->tfm;

	if (!subject->alg->max_key_len && !subject->alg->key_sizes)
		return 0;
	if (req->key_len || !subject->alg->key_is_optional)
		return crypto_shash_setkey(old, req->key, req->key_len);

	subject->tfm = shash_alloc(crypto_shash_driver_name(old));
	crypto_free_shash(old);
	return PTR_ERR_OR_ZERO(subject->tfm);
}

/* Passes the state through export and import, with nothing else surviving. */
static int shash_reimport(struct subject *subject, struct shash_desc *desc)
{
	u8 *state = room_place(&subject->rooms[OTHER_STATE],
			       crypto_shash_statesize(desc->tfm), sizeof(u64));
	int err = crypto_shash_export(desc, state);

	random_fill(shash_desc_ctx(desc), crypto_shash_descsize(desc->tfm));
	return err ?: crypto_shash_import(desc, state);
}

/* An update for each segment, and any of the three ways to finish. */
static int shash_call(struct subject *subject, struct test_request *req)
{
	struct shash_desc *desc = room_place(&subject->rooms[STATE],
					     shash_desc_size(subject->tfm),
					     __alignof__(*desc));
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
			err = shash_reimport(subject, desc);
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
	[TYPE_CIPHER] = { cipher_alloc, NULL, cipher_set_key, cipher_call,
			  cipher_free, offsetof(struct crypto_cipher, base) },
	[TYPE_SKCIPHER] = { skcipher_alloc, skcipher_alloc_request,
			    skcipher_set_key, skcipher_call, skcipher_free,
			    offsetof(struct crypto_skcipher, base) },
	[TYPE_HASH] = { shash_alloc, shash_alloc_request, shash_set_key,
			shash_call, shash_free,
			offsetof(struct crypto_shash, base) },
	[TYPE_AEAD] = { aead_alloc, aead_alloc_request, aead_set_key, aead_call,
			aead_free, offsetof(struct crypto_aead, base) },
};

static int alloc_rooms(struct subject *subject, bool fenced)
{
	static const size_t sizes[ROOMS] = {
		[KEY] = MAX_KEY_SIZE,		[IV] = MAX_IV_SIZE,
		[ASSOC] = MAX_ASSOC_LEN,	[STATE] = MAX_STATE_SIZE,
		[OTHER_STATE] = MAX_STATE_SIZE, [MAC_KEY] = MAX_KEY_SIZE,
	};
	int err = 0;

	for (int i = 0; !err && i < ROOMS; i++)
		err = room_alloc(&subject->rooms[i], sizes[i], fenced);
	return err;
}

static void free_rooms(struct subject *subject)
{
	for (int i = 0; i < ROOMS; i++)
		room_free(&subject->rooms[i]);
}

static int alloc_request(struct subject *subject)
{
	if (!subject->ops || !subject->ops->alloc_request)
		return 0;
	subject->request = subject->ops->alloc_request(subject->tfm);
	return subject->request ? 0 : -ENOMEM;
}

int subject_open(struct subject *subject, const struct algorithm *alg,
		 subject_call_t call)
{
	*subject = (struct subject){ .alg = alg, .call = call };
	return alloc_rooms(subject, false);
}

int subject_open_driver(struct subject *subject, const struct algorithm *alg,
			const char *driver)
{
	const struct driver_ops *ops =
		alg->type == TYPE_KPP ? &kpp_ops : &driver_ops[alg->type];

	*subject = (struct subject){ .alg = alg,
				     .call = ops->call,
				     .flat = alg->type == TYPE_CIPHER,
				     .ops = ops,
				     .tfm = ops->alloc_tfm(driver) };
	if (IS_ERR(subject->tfm))
		return PTR_ERR(subject->tfm);
	return alloc_request(subject) ?: alloc_rooms(subject, false);
}

int subject_share(struct subject *subject, const struct subject *owner)
{
	*subject = *owner;
	subject->borrows_tfm = true;
	memset(subject->rooms, 0, sizeof(subject->rooms));
	return alloc_request(subject) ?: alloc_rooms(subject, false);
}

int subject_fence(struct subject *subject)
{
	free_rooms(subject);
	return alloc_rooms(subject, true);
}

int subject_set_key(struct subject *subject, const struct test_request *req)
{
	return subject->ops ? subject->ops->set_key(subject, req) : 0;
}

bool subject_needs_key(const struct subject *subject)
{
	return crypto_tfm_get_flags(subject->tfm + subject->ops->base) &
	       CRYPTO_TFM_NEED_KEY;
}

void subject_close(struct subject *subject)
{
	free_rooms(subject);
	kfree(subject->request);
	if (!IS_ERR_OR_NULL(subject->tfm) && !subject->borrows_tfm)
		subject->ops->free_tfm(subject->tfm);
	*subject = (struct subject){};
}
