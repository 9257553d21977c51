// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <openssl/aead.h>
#include <openssl/chacha.h>
#include <openssl/crypto.h>
#include <openssl/poly1305.h>

#include "contender.h"

#define NONCE_SIZE 12

static EVP_AEAD_CTX chacha20poly1305_ctx;

static bool set_up(const uint8_t *key)
{
	CRYPTO_library_init();
	return EVP_AEAD_CTX_init(&chacha20poly1305_ctx,
				 EVP_aead_chacha20_poly1305(), key, KEY_SIZE,
				 TAG_SIZE, NULL);
}

static bool chacha20(const struct job *job)
{
	CRYPTO_chacha_20(job->text, job->text, job->len, job->key,
			 job_nonce(job), 0);
	return true;
}

static bool poly1305(const struct job *job)
{
	poly1305_state state;

	CRYPTO_poly1305_init(&state, job->key);
	CRYPTO_poly1305_update(&state, job->text, job->len);
	CRYPTO_poly1305_finish(&state, job_tag_out(job));
	return true;
}

static bool chacha20poly1305_seal(const struct job *job)
{
	size_t tag_len;

	return EVP_AEAD_CTX_seal_scatter(&chacha20poly1305_ctx, job->text,
					 job_tag_out(job), &tag_len, TAG_SIZE,
					 job_nonce(job), NONCE_SIZE, job->text,
					 job->len, NULL, 0, job->ad, AD_SIZE);
}

static bool chacha20poly1305_open(const struct job *job)
{
	return EVP_AEAD_CTX_open_gather(&chacha20poly1305_ctx, job->text,
					job_nonce(job), NONCE_SIZE, job->text,
					job->len, job->tag, TAG_SIZE, job->ad,
					AD_SIZE);
}

static const struct entry_point entry_points[] = {
	{ CASE_CHACHA20, chacha20 },
	{ CASE_POLY1305, poly1305 },
	{ CASE_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ CASE_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	{}
};

const struct contender peer = {
	.name = "AWS-LC",
	.set_up = set_up,
	.entry_points = entry_points,
};
