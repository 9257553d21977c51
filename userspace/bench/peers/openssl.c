// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <openssl/evp.h>

#include "contender.h"
#include "openssl-internal.h"

static void *poly1305_ctx;
static EVP_CIPHER_CTX *chacha20poly1305_ctx;

static bool set_up(const uint8_t *key)
{
	poly1305_ctx = malloc(Poly1305_ctx_size());
	chacha20poly1305_ctx = EVP_CIPHER_CTX_new();
	return poly1305_ctx && chacha20poly1305_ctx &&
	       EVP_EncryptInit_ex2(chacha20poly1305_ctx,
				   EVP_chacha20_poly1305(), key, NULL, NULL);
}

static bool chacha20(const struct job *job)
{
	ChaCha20_ctr32(job->text, job->text, job->len, job->key, job->iv);
	return true;
}

static bool poly1305(const struct job *job)
{
	Poly1305_Init(poly1305_ctx, job->key);
	Poly1305_Update(poly1305_ctx, job->text, job->len);
	Poly1305_Final(poly1305_ctx, job_tag_out(job));
	return true;
}

static bool aead_crypt(EVP_CIPHER_CTX *ctx, const struct job *job, bool encrypt)
{
	int len;

	return EVP_CipherInit_ex2(ctx, NULL, NULL, job_nonce(job), encrypt,
				  NULL) &&
	       EVP_CipherUpdate(ctx, NULL, &len, job->ad, AD_SIZE) &&
	       EVP_CipherUpdate(ctx, job->text, &len, job->text, job->len);
}

static bool chacha20poly1305_seal(const struct job *job)
{
	EVP_CIPHER_CTX *ctx = chacha20poly1305_ctx;
	int len;

	return aead_crypt(ctx, job, true) &&
	       EVP_CipherFinal_ex(ctx, job->text, &len) &&
	       EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_GET_TAG, TAG_SIZE,
				   job_tag_out(job));
}

static bool chacha20poly1305_open(const struct job *job)
{
	EVP_CIPHER_CTX *ctx = chacha20poly1305_ctx;
	int len;

	return aead_crypt(ctx, job, false) &&
	       EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_SET_TAG, TAG_SIZE,
				   (void *)job->tag) &&
	       EVP_CipherFinal_ex(ctx, job->text, &len);
}

static const struct entry_point entry_points[] = {
	{ CASE_CHACHA20, chacha20 },
	{ CASE_POLY1305, poly1305 },
	{ CASE_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ CASE_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	{}
};

const struct contender peer = {
	.name = "OpenSSL",
	.set_up = set_up,
	.entry_points = entry_points,
};
