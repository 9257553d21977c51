// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Linux's library of AES modes, on its table-based AES and its scalar GHASH. */
#include <crypto/aes-ctr.h>
#include <crypto/aes-gcm.h>
#include <crypto/aes-xts.h>

#include "contender.h"

static struct aes_enckey ctr_key;
static struct aes_xts_key xts_key;
static struct aes_gcm_key gcm_key;

static bool ctr_set_key(const struct job *job)
{
	return !aes_prepareenckey(&ctr_key, job->key, job->key_len);
}

static bool ctr(const struct job *job)
{
	u8 counter[BLOCK_LEN];

	memcpy(counter, job->iv, BLOCK_LEN);
	aes_ctr(job->text, job->text, job->len, counter, &ctr_key);
	return true;
}

static bool xts_set_key(const struct job *job)
{
	return !aes_xts_preparekey(&xts_key, job->key, job->key_len, 0);
}

static __always_inline bool xts(const struct job *job,
				typeof(aes_xts_encrypt) *crypt)
{
	u8 tweak[BLOCK_LEN];

	memcpy(tweak, job->iv, BLOCK_LEN);
	crypt(job->text, job->text, job->len, tweak, &xts_key, false);
	return true;
}

static bool xts_encrypt(const struct job *job)
{
	return xts(job, aes_xts_encrypt);
}

static bool xts_decrypt(const struct job *job)
{
	return xts(job, aes_xts_decrypt);
}

static bool gcm_set_key(const struct job *job)
{
	return !aes_gcm_preparekey(&gcm_key, job->key, job->key_len, TAG_SIZE);
}

static bool gcm_seal(const struct job *job)
{
	aes_gcm_encrypt(job->text, job->text, job->len, job_tag_out(job),
			job->ad, AD_SIZE, job_nonce(job), &gcm_key);
	return true;
}

static bool gcm_open(const struct job *job)
{
	return !aes_gcm_decrypt(job->text, job->text, job->len, job->tag,
				job->ad, AD_SIZE, job_nonce(job), &gcm_key);
}

static const struct entry_point entry_points[] = { AES_ENTRY_POINTS, {} };

#include "variant.h"
