// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Verifying ECDSA, with the public key set beforehand. The contender's key is the
 * private one. The time depends on the signature, and a CPU would learn the
 * branches of a single one, so several take turns.
 */
#include <linux/slab.h>
#include <weft/ecdsa.h>
#include <weft/p256.h>
#include <weft/p384.h>

#include "drivers/sig-type.h"
#include "transforms.h"

#if WEFT_ECDSA_IS_SIG || WEFT_ECDSA_IS_AKCIPHER

#define SIGNATURES 16
#define MAX_SIZE WEFT_P384_SCALAR_SIZE

#if WEFT_ECDSA_IS_SIG

#include <crypto/internal/ecc.h>

/* As the templates pass it on. An instance would outlast the measurement. */
struct signed_digest {
	struct ecdsa_raw_sig signature;
	u8 digest[MAX_SIZE];
};

static int encode(struct signed_digest *to, const u8 *plain, const u8 *digest,
		  size_t size)
{
	ecc_swap_digits(plain, to->signature.r, size / sizeof(u64));
	ecc_swap_digits(plain + size, to->signature.s, size / sizeof(u64));
	memcpy(to->digest, digest, size);
	return 0;
}

static int open_transform(struct contender *c, const u8 *key, size_t len)
{
	struct crypto_sig *tfm =
		crypto_alloc_sig(c->name, flags_of(c), flags_of(c));

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	c->handle = tfm;
	c->driver = crypto_tfm_alg_driver_name(crypto_sig_tfm(tfm));
	return crypto_sig_set_pubkey(tfm, key, len);
}

static int verify(struct contender *c, struct signed_digest *one)
{
	return crypto_sig_verify(c->handle, &one->signature,
				 sizeof(one->signature), one->digest,
				 c->key_size);
}

static void close_transform(struct contender *c)
{
	crypto_free_sig(c->handle);
}

#else

struct signed_digest {
	u8 both[WEFT_ECDSA_MAX_DER_SIZE + MAX_SIZE];
	size_t signature_len;
};

static int encode(struct signed_digest *to, const u8 *plain, const u8 *digest,
		  size_t size)
{
	int len = weft_ecdsa_to_der(to->both, WEFT_ECDSA_MAX_DER_SIZE, plain,
				    2 * size);

	if (len < 0)
		return len;
	memcpy(to->both + len, digest, size);
	to->signature_len = len;
	return 0;
}

static int open_transform(struct contender *c, const u8 *key, size_t len)
{
	struct crypto_akcipher *tfm =
		crypto_alloc_akcipher(c->name, flags_of(c), flags_of(c));

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	c->handle = tfm;
	c->driver = crypto_tfm_alg_driver_name(crypto_akcipher_tfm(tfm));
	c->request = akcipher_request_alloc(tfm, GFP_KERNEL);
	if (!c->request)
		return -ENOMEM;
	return crypto_akcipher_set_pub_key(tfm, key, len);
}

static int verify(struct contender *c, struct signed_digest *one)
{
	sg_init_one(&c->input, one->both, one->signature_len + c->key_size);
	akcipher_request_set_callback(c->request, CRYPTO_TFM_REQ_MAY_BACKLOG,
				      crypto_req_done, &c->wait);
	akcipher_request_set_crypt(c->request, &c->input, NULL,
				   one->signature_len, c->key_size);
	return crypto_akcipher_verify(c->request);
}

static void close_transform(struct contender *c)
{
	akcipher_request_free(c->request);
	crypto_free_akcipher(c->handle);
}

#endif

struct signatures {
	struct signed_digest all[SIGNATURES];
	unsigned int next;
};

/* The digests are as long as the key, and the same for each contender. */
static int sign(struct contender *c, struct signed_digest *to, u8 filler)
{
	u8 digest[MAX_SIZE], plain[2 * MAX_SIZE];
	size_t size = c->key_size;
	int err;

	memset(digest, filler, sizeof(digest));
	if (size == WEFT_P256_SCALAR_SIZE)
		err = weft_p256_sign(plain, 2 * size, c->key, size, WEFT_SHA256,
				     digest, size);
	else
		err = weft_p384_sign(plain, 2 * size, c->key, size, WEFT_SHA384,
				     digest, size);
	return err ?: encode(to, plain, digest, size);
}

int sig_open(struct contender *c)
{
	size_t size = c->key_size, len = 1 + 2 * size;
	struct signatures *signatures;
	int err;

	if (size == WEFT_P256_SCALAR_SIZE)
		err = weft_p256_public_key(c->result, len, c->key, size);
	else if (size == WEFT_P384_SCALAR_SIZE)
		err = weft_p384_public_key(c->result, len, c->key, size);
	else
		err = -EINVAL;
	err = err ?: open_transform(c, c->result, len);
	if (err)
		return err;

	signatures = kzalloc(sizeof(*signatures), GFP_KERNEL);
	if (!signatures)
		return -ENOMEM;
	c->signatures = signatures;
	for (size_t i = 0; i < SIGNATURES && !err; i++)
		err = sign(c, &signatures->all[i], 1 + i);
	return err;
}

int sig_serve(struct contender *c, struct batch *batch)
{
	struct signatures *signatures = c->signatures;
	int err = 0;

	for (unsigned int i = 0; i < batch->count && !err; i++) {
		unsigned int turn = signatures->next++ % SIGNATURES;

		err = finish(c, verify(c, &signatures->all[turn]));
	}
	return err;
}

void sig_close(struct contender *c)
{
	kfree(c->signatures);
	close_transform(c);
}

#endif
