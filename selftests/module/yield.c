// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Write the name of a cipher's or an AEAD's driver to the parameter "run". A long
 * request must let another task have its CPU if it may sleep, and only then, and
 * give the same result either way. A kernel that preempts shows only the result.
 */

#include <crypto/aead.h>
#include <crypto/skcipher.h>
#include <linux/delay.h>
#include <linux/kthread.h>
#include <linux/module.h>
#include <linux/scatterlist.h>
#include <linux/slab.h>

#include "catalogue/authenc-key.h"
#include "catalogue/catalogue.h"

#define BUFFER_BYTES SZ_512K
/* Odd, so that XTS steals. It leaves room for a header and a tag. */
#define LONG_BYTES (BUFFER_BYTES - 59)
#define SHORT_BYTES 20
#define TAG_BYTES 16
/* A fast CPU may finish a request before the rival has woken twice. */
#define TRIES 200

static struct {
	const struct algorithm *alg;
	struct crypto_skcipher *skcipher;
	struct crypto_aead *aead; /* or this */
	u8 *plain, *sealed, *work;
	unsigned int ad_len, len;
} job;

static unsigned int rival_turns;

static int rival(void *unused)
{
	while (!kthread_should_stop()) {
		usleep_range(50, 60);
		WRITE_ONCE(rival_turns, rival_turns + 1);
	}
	return 0;
}

/* The rival's turns during @request, which must succeed, or else an error. */
#define turns_during(request)                                        \
	({                                                           \
		unsigned int before = READ_ONCE(rival_turns);        \
                                                                     \
		(request) ?: (int)(READ_ONCE(rival_turns) - before); \
	})

static int skcipher_turns(struct scatterlist *list, u8 *iv, bool decrypting,
			  u32 flags)
{
	struct skcipher_request *req =
		skcipher_request_alloc(job.skcipher, GFP_KERNEL);
	int turns;

	if (!req)
		return -ENOMEM;
	skcipher_request_set_callback(req, flags, NULL, NULL);
	skcipher_request_set_crypt(req, list, list, job.len, iv);
	turns = turns_during(decrypting ? crypto_skcipher_decrypt(req) :
					  crypto_skcipher_encrypt(req));
	skcipher_request_free(req);
	return turns;
}

static int aead_turns(struct scatterlist *list, u8 *iv, bool decrypting,
		      u32 flags)
{
	struct aead_request *req = aead_request_alloc(job.aead, GFP_KERNEL);
	int turns;

	if (!req)
		return -ENOMEM;
	aead_request_set_callback(req, flags, NULL, NULL);
	aead_request_set_ad(req, job.ad_len);
	aead_request_set_crypt(req, list, list,
			       job.len + (decrypting ? TAG_BYTES : 0), iv);
	turns = turns_during(decrypting ? crypto_aead_decrypt(req) :
					  crypto_aead_encrypt(req));
	aead_request_free(req);
	return turns;
}

/* Copies @from to @to, and makes a request there, in one segment. */
static int turns_of(u8 *to, const u8 *from, bool decrypting, u32 flags)
{
	struct scatterlist list;
	u8 iv[32] = { 3 }; /* for CCM, a count of four bytes */

	memcpy(to, from, BUFFER_BYTES);
	sg_init_one(&list, to, BUFFER_BYTES);
	return (job.aead ? aead_turns : skcipher_turns)(&list, iv, decrypting,
							flags);
}

static int failure(const char *what)
{
	pr_err("%u bytes after %u of associated data: %s\n", job.len,
	       job.ad_len, what);
	return -EINVAL;
}

static int check_yielding(bool decrypting)
{
	const u8 *from = decrypting ? job.sealed : job.plain;
	const u8 *expected = decrypting ? job.plain : job.sealed;

	for (int try = 0; try < TRIES; try++) {
		int turns = turns_of(job.work, from, decrypting,
				     CRYPTO_TFM_REQ_MAY_SLEEP);

		if (turns < 0)
			return turns;
		if (memcmp(job.work, expected,
			   decrypting ? job.ad_len + job.len : BUFFER_BYTES))
			return failure("the result depends on the flag");
		/* One could be at its start, or at its end. */
		if (turns >= 2)
			return 0;
	}
	return failure("it does not yield");
}

static int check_lengths(unsigned int ad_len, unsigned int len)
{
	int turns;

	job.ad_len = ad_len;
	job.len = whole_text_len(job.alg, len);
	turns = turns_of(job.sealed, job.plain, false, 0);
	if (turns < 0)
		return turns;
	if (turns && !preempt_model_preemptible())
		return failure("it sleeps without leave");
	return check_yielding(false) ?: check_yielding(true);
}

static int check_skcipher(const char *driver, const u8 *key,
			  unsigned int key_len)
{
	int err;

	job.aead = NULL;
	job.skcipher = crypto_alloc_skcipher(driver, 0, CRYPTO_ALG_ASYNC);
	if (IS_ERR(job.skcipher))
		return PTR_ERR(job.skcipher);
	err = crypto_skcipher_setkey(job.skcipher, key, key_len);
	if (!err)
		err = check_lengths(0, LONG_BYTES);
	crypto_free_skcipher(job.skcipher);
	return err;
}

static int check_aead(const char *driver, const u8 *key, unsigned int key_len)
{
	int err;

	job.aead = crypto_alloc_aead(driver, 0, CRYPTO_ALG_ASYNC);
	if (IS_ERR(job.aead))
		return PTR_ERR(job.aead);
	if (job.alg->mac_key_size) {
		key_len = write_authenc_key(
			job.work, key, job.alg->mac_key_size, key, key_len);
		key = job.work;
	}
	err = crypto_aead_setkey(job.aead, key, key_len);
	err = err ?: crypto_aead_setauthsize(job.aead, TAG_BYTES);
	if (!err)
		err = check_lengths(SHORT_BYTES, LONG_BYTES) ?:
			      check_lengths(LONG_BYTES, SHORT_BYTES);
	crypto_free_aead(job.aead);
	return err;
}

/* The writer must be bound to its CPU. */
static int run(const char *command, const struct kernel_param *param)
{
	char driver[CRYPTO_MAX_ALG_NAME];
	struct task_struct *task;
	int err;

	if (sscanf(command, "%127s", driver) != 1)
		return -EINVAL;
	job.alg = algorithm_of_driver(driver);
	if (!job.alg)
		return -ENOENT;
	task = kthread_run_on_cpu(rival, NULL, raw_smp_processor_id(),
				  "weft_rival/%u");
	if (IS_ERR(task))
		return PTR_ERR(task);
	sched_set_fifo(task);
	err = (job.alg->type == TYPE_AEAD ? check_aead : check_skcipher)(
		driver, job.plain, first_size(job.alg->key_sizes));
	kthread_stop(task);
	return err;
}

static const struct kernel_param_ops run_ops = { .set = run };
module_param_cb(run, &run_ops, NULL, 0200);
MODULE_PARM_DESC(run, "Write a driver's name to test it");

static int __init yield_init(void)
{
	job.plain = kmalloc_array(3, BUFFER_BYTES, GFP_KERNEL);
	if (!job.plain)
		return -ENOMEM;
	job.sealed = job.plain + BUFFER_BYTES;
	job.work = job.sealed + BUFFER_BYTES;
	/* The period is a prime, so no two blocks nearby are alike. */
	for (size_t i = 0; i < BUFFER_BYTES; i++)
		job.plain[i] = i % 251;
	return 0;
}

static void __exit yield_exit(void)
{
	kfree(job.plain);
}

module_init(yield_init);
module_exit(yield_exit);

MODULE_DESCRIPTION("Tests that Weft's long requests yield");
MODULE_LICENSE("Dual MIT/GPL");
