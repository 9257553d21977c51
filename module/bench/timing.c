// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Requests are made as dm-crypt and ESP make them: in place, in one segment,
 * with the key set beforehand. Each is waited for before the next.
 */
#include "timing.h"

#include <crypto/aead.h>
#include <crypto/hash.h>
#include <crypto/internal/cipher.h>
#include <crypto/kpp.h>
#include <crypto/skcipher.h>
#include <linux/ktime.h>
#include <linux/scatterlist.h>
#include <linux/sched/signal.h>
#include <linux/slab.h>

#include "policy/bench-drivers.h"

/* ESP's header and IV, which every AEAD here accepts. */
#define ASSOCIATED_BYTES 16
/* Room for that and a tag, or for a digest, or for a public key. */
#define SPARE_BYTES 128
#define MAX_IV 32
/* Long enough to hide the cost of reading the clock. */
#define BATCH_NANOSECONDS (200 * NSEC_PER_USEC)

struct job {
	struct timing *timing;
	u32 flags; /* both type and mask of the look-up */
	u8 *data, *spare;
	struct scatterlist list;
	struct crypto_wait wait;
	u8 iv[MAX_IV];
};

static int repeat(struct job *job, struct crypto_tfm *tfm,
		  int (*once)(struct job *job, void *request), void *request)
{
	struct timing *timing = job->timing;
	u64 limit = (u64)timing->microseconds * NSEC_PER_USEC, batch = 1;
	/* The first request warms the caches, and is not timed. */
	int err = crypto_wait_req(once(job, request), &job->wait);

	strscpy(timing->driver, crypto_tfm_alg_driver_name(tfm),
		sizeof(timing->driver));
	while (!err && timing->nanoseconds < limit) {
		u64 start = ktime_get_ns(), elapsed;

		for (u64 i = 0; i < batch && !err; i++)
			err = crypto_wait_req(once(job, request), &job->wait);
		elapsed = ktime_get_ns() - start;

		timing->requests += batch;
		timing->nanoseconds += elapsed;
		if (elapsed < BATCH_NANOSECONDS)
			batch *= 2;
		if (signal_pending(current))
			return -EINTR;
		cond_resched();
	}
	return err;
}

static int cipher_once(struct job *job, void *tfm)
{
	unsigned int block = crypto_cipher_blocksize(tfm);

	for (unsigned int i = 0; i < job->timing->bytes; i += block)
		crypto_cipher_encrypt_one(tfm, job->data + i, job->data + i);
	return 0;
}

static int time_cipher(struct job *job, const struct timing *timing)
{
	struct crypto_cipher *tfm =
		crypto_alloc_cipher(timing->name, job->flags, job->flags);
	int err;

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	err = crypto_cipher_setkey(tfm, timing->key, timing->key_size);
	if (timing->bytes % crypto_cipher_blocksize(tfm))
		err = -EINVAL;
	if (!err)
		err = repeat(job, crypto_cipher_tfm(tfm), cipher_once, tfm);
	crypto_free_cipher(tfm);
	return err;
}

static int skcipher_once(struct job *job, void *request)
{
	skcipher_request_set_crypt(request, &job->list, &job->list,
				   job->timing->bytes, job->iv);
	return crypto_skcipher_encrypt(request);
}

static int time_skcipher(struct job *job, const struct timing *timing)
{
	struct crypto_skcipher *tfm =
		crypto_alloc_skcipher(timing->name, job->flags, job->flags);
	struct skcipher_request *request;
	int err;

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	err = crypto_skcipher_setkey(tfm, timing->key, timing->key_size);
	if (crypto_skcipher_ivsize(tfm) > MAX_IV)
		err = -EINVAL;
	request = skcipher_request_alloc(tfm, GFP_KERNEL);
	if (!request)
		err = -ENOMEM;
	if (!err) {
		skcipher_request_set_callback(request,
					      CRYPTO_TFM_REQ_MAY_BACKLOG,
					      crypto_req_done, &job->wait);
		err = repeat(job, crypto_skcipher_tfm(tfm), skcipher_once,
			     request);
	}
	skcipher_request_free(request);
	crypto_free_skcipher(tfm);
	return err;
}

static int aead_once(struct job *job, void *request)
{
	aead_request_set_ad(request, ASSOCIATED_BYTES);
	aead_request_set_crypt(request, &job->list, &job->list,
			       job->timing->bytes, job->iv);
	return crypto_aead_encrypt(request);
}

static int time_aead(struct job *job, const struct timing *timing)
{
	struct crypto_aead *tfm =
		crypto_alloc_aead(timing->name, job->flags, job->flags);
	struct aead_request *request;
	int err;

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	err = crypto_aead_setkey(tfm, timing->key, timing->key_size);
	if (crypto_aead_ivsize(tfm) > MAX_IV ||
	    crypto_aead_authsize(tfm) > SPARE_BYTES - ASSOCIATED_BYTES)
		err = -EINVAL;
	request = aead_request_alloc(tfm, GFP_KERNEL);
	if (!request)
		err = -ENOMEM;
	if (!err) {
		aead_request_set_callback(request, CRYPTO_TFM_REQ_MAY_BACKLOG,
					  crypto_req_done, &job->wait);
		err = repeat(job, crypto_aead_tfm(tfm), aead_once, request);
	}
	aead_request_free(request);
	crypto_free_aead(tfm);
	return err;
}

static int hash_once(struct job *job, void *request)
{
	ahash_request_set_crypt(request, &job->list, job->spare,
				job->timing->bytes);
	return crypto_ahash_digest(request);
}

/* As an ahash, which reaches both kinds of driver. */
static int time_hash(struct job *job, const struct timing *timing)
{
	struct crypto_ahash *tfm =
		crypto_alloc_ahash(timing->name, job->flags, job->flags);
	struct ahash_request *request;
	int err = 0;

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	if (timing->key_size)
		err = crypto_ahash_setkey(tfm, timing->key, timing->key_size);
	request = ahash_request_alloc(tfm, GFP_KERNEL);
	if (!request)
		err = -ENOMEM;
	if (!err) {
		ahash_request_set_callback(request, CRYPTO_TFM_REQ_MAY_BACKLOG,
					   crypto_req_done, &job->wait);
		err = repeat(job, crypto_ahash_tfm(tfm), hash_once, request);
	}
	ahash_request_free(request);
	crypto_free_ahash(tfm);
	return err;
}

static int kpp_once(struct job *job, void *request)
{
	return crypto_kpp_compute_shared_secret(request);
}

/* The peer is the key's own public half. */
static int agree_with_self(struct job *job, struct crypto_kpp *tfm,
			   struct kpp_request *request)
{
	unsigned int size = crypto_kpp_maxsize(tfm);
	struct scatterlist public, secret;
	int err;

	if (size > SPARE_BYTES / 2)
		return -EINVAL;
	sg_init_one(&public, job->spare, size);
	sg_init_one(&secret, job->spare + size, size);

	kpp_request_set_callback(request, CRYPTO_TFM_REQ_MAY_BACKLOG,
				 crypto_req_done, &job->wait);
	kpp_request_set_input(request, NULL, 0);
	kpp_request_set_output(request, &public, size);
	err = crypto_wait_req(crypto_kpp_generate_public_key(request),
			      &job->wait);
	if (err)
		return err;

	kpp_request_set_input(request, &public, size);
	kpp_request_set_output(request, &secret, size);
	return repeat(job, crypto_kpp_tfm(tfm), kpp_once, request);
}

static int time_kpp(struct job *job, const struct timing *timing)
{
	struct crypto_kpp *tfm =
		crypto_alloc_kpp(timing->name, job->flags, job->flags);
	struct kpp_request *request;
	int err;

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	err = crypto_kpp_set_secret(tfm, timing->key, timing->key_size);
	request = kpp_request_alloc(tfm, GFP_KERNEL);
	if (!request)
		err = -ENOMEM;
	if (!err)
		err = agree_with_self(job, tfm, request);
	kpp_request_free(request);
	crypto_free_kpp(tfm);
	return err;
}

static int time_by_type(struct job *job, const struct timing *timing)
{
	if (!strcmp(timing->type, "cipher"))
		return time_cipher(job, timing);
	if (!strcmp(timing->type, "skcipher"))
		return time_skcipher(job, timing);
	if (!strcmp(timing->type, "aead"))
		return time_aead(job, timing);
	if (!strcmp(timing->type, "hash"))
		return time_hash(job, timing);
	if (!strcmp(timing->type, "kpp"))
		return time_kpp(job, timing);
	return -EINVAL;
}

int timing_run(struct timing *timing)
{
	struct job job = { .timing = timing };
	int err = -ENOMEM;

	if (timing->bytes > TIMING_MAX_BYTES || !timing->microseconds ||
	    timing->microseconds > TIMING_MAX_MICROSECONDS)
		return -ERANGE;
	if (str_has_prefix(timing->name, WEFT_BENCH_PREFIX))
		job.flags = CRYPTO_ALG_INTERNAL;

	job.data =
		kzalloc(timing->bytes + SPARE_BYTES, GFP_KERNEL | __GFP_NOWARN);
	job.spare = kzalloc(SPARE_BYTES, GFP_KERNEL);
	if (job.data && job.spare) {
		sg_init_one(&job.list, job.data, timing->bytes + SPARE_BYTES);
		crypto_init_wait(&job.wait);
		err = time_by_type(&job, timing);
	}
	kfree(job.spare);
	kfree(job.data);
	return err;
}
