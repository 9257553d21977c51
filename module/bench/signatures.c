// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Verifying ECDSA, with the public key set beforehand. This module may load
 * without Weft, and so cannot sign. But a wrong signature takes all the work of a
 * right one. A CPU would learn the branches of a single one, so several take turns.
 */
#include <linux/prandom.h>
#include <linux/slab.h>

#include "drivers/sig-type.h"
#include "transforms.h"

#if WEFT_ECDSA_IS_SIG || WEFT_ECDSA_IS_AKCIPHER

#define SIGNATURES 16
#define MAX_SIZE 48

/* Of a coordinate, and here of a digest too. A key has two, after its form. */
static size_t size_of(const struct contender *c)
{
	return c->key_size / 2;
}

#if WEFT_ECDSA_IS_SIG

#include <crypto/internal/ecc.h>

/* As the templates pass it on. An instance would outlast the measurement. */
struct signed_digest {
	struct ecdsa_raw_sig signature;
	u8 digest[MAX_SIZE];
};

static void encode(struct signed_digest *to, const u8 *plain, const u8 *digest,
		   size_t size)
{
	ecc_swap_digits(plain, to->signature.r, size / sizeof(u64));
	ecc_swap_digits(plain + size, to->signature.s, size / sizeof(u64));
	memcpy(to->digest, digest, size);
}

static int open_transform(struct contender *c)
{
	struct crypto_sig *tfm =
		crypto_alloc_sig(c->name, flags_of(c), flags_of(c));

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	c->handle = tfm;
	c->driver = crypto_tfm_alg_driver_name(crypto_sig_tfm(tfm));
	return crypto_sig_set_pubkey(tfm, c->key, c->key_size);
}

static int verify(struct contender *c, struct signed_digest *one)
{
	return crypto_sig_verify(c->handle, &one->signature,
				 sizeof(one->signature), one->digest,
				 size_of(c));
}

static void close_transform(struct contender *c)
{
	crypto_free_sig(c->handle);
}

#else

#include <linux/asn1.h>

struct signed_digest {
	u8 both[6 + 3 * MAX_SIZE];
	size_t signature_len;
};

static void encode(struct signed_digest *to, const u8 *plain, const u8 *digest,
		   size_t size)
{
	u8 *end = to->both;

	*end++ = ASN1_CONS_BIT | ASN1_SEQ;
	*end++ = 2 * (2 + size);
	for (size_t i = 0; i < 2; i++, end += size) {
		*end++ = ASN1_INT;
		*end++ = size;
		memcpy(end, plain + i * size, size);
	}
	memcpy(end, digest, size);
	to->signature_len = end - to->both;
}

static int open_transform(struct contender *c)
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
	return crypto_akcipher_set_pub_key(tfm, c->key, c->key_size);
}

static int verify(struct contender *c, struct signed_digest *one)
{
	sg_init_one(&c->input, one->both, one->signature_len + size_of(c));
	akcipher_request_set_callback(c->request, CRYPTO_TFM_REQ_MAY_BACKLOG,
				      crypto_req_done, &c->wait);
	akcipher_request_set_crypt(c->request, &c->input, NULL,
				   one->signature_len, size_of(c));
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

static void make_up(struct signed_digest *to, struct rnd_state *random,
		    size_t size)
{
	u8 numbers[3 * MAX_SIZE];

	prandom_bytes_state(random, numbers, sizeof(numbers));
	/* So r and s are in range, and DER neither pads nor shortens them. */
	for (size_t i = 0; i < 2; i++)
		numbers[i * size] = 1 + numbers[i * size] % S8_MAX;
	encode(to, numbers, numbers + 2 * size, size);
}

int sig_open(struct contender *c)
{
	struct rnd_state random;
	int err;

	if (size_of(c) > MAX_SIZE || size_of(c) % sizeof(u64))
		return -EINVAL;
	err = open_transform(c);
	if (err)
		return err;
	c->signatures = kzalloc(sizeof(*c->signatures), GFP_KERNEL);
	if (!c->signatures)
		return -ENOMEM;

	/* Each contender gets the same. */
	prandom_seed_state(&random, 1);
	for (size_t i = 0; i < SIGNATURES; i++)
		make_up(&c->signatures->all[i], &random, size_of(c));
	return 0;
}

int sig_serve(struct contender *c, struct batch *batch)
{
	struct signatures *signatures = c->signatures;

	for (unsigned int i = 0; i < batch->count; i++) {
		unsigned int turn = signatures->next++ % SIGNATURES;
		int err = finish(c, verify(c, &signatures->all[turn]));

		/* Any other answer may have come before the work. */
		if (err != -EKEYREJECTED)
			return err ?: -EIO;
	}
	return 0;
}

void sig_close(struct contender *c)
{
	kfree(c->signatures);
	close_transform(c);
}

#endif
