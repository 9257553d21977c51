// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <openssl/aead.h>
#include <openssl/aes.h>
#include <openssl/blake2.h>
#include <openssl/chacha.h>
#include <openssl/cipher.h>
#include <openssl/crypto.h>
#include <openssl/curve25519.h>
#include <openssl/poly1305.h>

#include "contender.h"
/* EVP_AEAD copies GCM's key for each message, so GCM is called below it. */
#include "crypto/fipsmodule/aes/internal.h"
#include "crypto/fipsmodule/modes/internal.h"
#include "crypto/fipsmodule/sha/internal.h"

#define AES_HW(name) aes_hw_##name
#define gcm_context (&gcm_storage)
#define WITH_KEY(context) context, &gcm_key

static _Alignas(64) GCM128_CONTEXT gcm_storage;

static void gcm_init(const AES_KEY *key)
{
	CRYPTO_gcm128_init_key(&gcm_storage.gcm_key, key, aes_hw_encrypt, true);
}

#include "openssl-aes.h"
#include "openssl-cbc.h"
#include "openssl-nist.h"
#include "openssl-sha2.h"

static EVP_AEAD_CTX chacha20poly1305_ctx;
static uint8_t ed25519_key[ED25519_PRIVATE_KEY_LEN];

static bool set_up(const uint8_t *key)
{
	CRYPTO_library_init();
	return nist_set_up() &&
	       EVP_AEAD_CTX_init(&chacha20poly1305_ctx,
				 EVP_aead_chacha20_poly1305(), key,
				 CHACHA_KEY_LEN, TAG_SIZE, NULL);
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

/* These choose AVX-512 where there is any, which has only 256-bit keys. */
static bool xts_256_set_key(const struct job *job)
{
	return job->key_len == 64 && xts_set_key(job);
}

static bool xts_256_encrypt(const struct job *job)
{
	return aes_hw_xts_cipher(job->text, job->text, job->len,
				 &xts_key.forward, &xts_key.tweak, job->iv,
				 true);
}

static bool xts_256_decrypt(const struct job *job)
{
	return aes_hw_xts_cipher(job->text, job->text, job->len,
				 &xts_key.inverse, &xts_key.tweak, job->iv,
				 false);
}

/* Its CCM is private to EVP. */
static EVP_CIPHER_CTX ccm_ctx;

static bool ccm_control(int command, int len, const uint8_t *bytes)
{
	return EVP_CIPHER_CTX_ctrl(&ccm_ctx, command, len, (void *)bytes);
}

static bool ccm_set_key(const struct job *job)
{
	return job->key_len == 16 &&
	       EVP_EncryptInit_ex(&ccm_ctx, EVP_aes_128_ccm(), NULL, NULL,
				  NULL) &&
	       ccm_control(EVP_CTRL_AEAD_SET_IVLEN, NONCE_SIZE, NULL) &&
	       ccm_control(EVP_CTRL_AEAD_SET_TAG, TAG_SIZE, NULL) &&
	       EVP_EncryptInit_ex(&ccm_ctx, NULL, NULL, job->key, NULL);
}

static bool ccm(const struct job *job, bool sealing)
{
	int len;

	return EVP_CipherInit_ex(&ccm_ctx, NULL, NULL, NULL, job_nonce(job),
				 sealing) &&
	       (sealing ||
		ccm_control(EVP_CTRL_AEAD_SET_TAG, TAG_SIZE, job->tag)) &&
	       EVP_CipherUpdate(&ccm_ctx, NULL, &len, NULL, job->len) &&
	       EVP_CipherUpdate(&ccm_ctx, NULL, &len, job->ad, AD_SIZE) &&
	       EVP_CipherUpdate(&ccm_ctx, job->text, &len, job->text, job->len);
}

static bool ccm_seal(const struct job *job)
{
	return ccm(job, true) &&
	       ccm_control(EVP_CTRL_AEAD_GET_TAG, TAG_SIZE, job_tag_out(job));
}

static bool ccm_open(const struct job *job)
{
	return ccm(job, false);
}

static bool sha3_256_digest(const struct job *job)
{
	return SHA3_256(job->text, job->len, job_tag_out(job));
}

static bool blake2b_digest(const struct job *job)
{
	BLAKE2B256(job->text, job->len, job_tag_out(job));
	return true;
}

static bool x25519_keygen(const struct job *job)
{
	X25519_public_from_private(job_tag_out(job), job->key);
	return true;
}

static bool x25519_agree(const struct job *job)
{
	return X25519(job_tag_out(job), job->key, job->public_key);
}

static bool ed25519_keygen(const struct job *job)
{
	ED25519_keypair_from_seed(job_tag_out(job), ed25519_key, job->key);
	return true;
}

static bool ed25519_set_key(const struct job *job)
{
	uint8_t public_key[CURVE_LEN];

	ED25519_keypair_from_seed(public_key, ed25519_key, job->key);
	return true;
}

static bool ed25519_sign(const struct job *job)
{
	return ED25519_sign(job_tag_out(job), job->text, job->len, ed25519_key);
}

static bool ed25519_verify(const struct job *job)
{
	return ED25519_verify(job->text, job->len, job->tag, job->public_key);
}

static const struct entry_point entry_points[] = {
	{ OP_CHACHA20, chacha20 },
	{ OP_POLY1305, poly1305 },
	{ OP_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ OP_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	AES_ENTRY_POINTS,
	CHAIN_ENTRY_POINTS,
	ESSIV_ENTRY_POINTS,
	{ OP_AES_XTS_ENCRYPT, xts_256_encrypt, xts_256_set_key },
	{ OP_AES_XTS_DECRYPT, xts_256_decrypt, xts_256_set_key },
	SHA2_ENTRY_POINTS,
	{ OP_SHA3_256, sha3_256_digest },
	{ OP_BLAKE2B, blake2b_digest },
	X25519_ENTRY_POINTS,
	ED25519_ENTRY_POINTS,
	NIST_ENTRY_POINTS(P256, nist, nist_set_key),
	NIST_ENTRY_POINTS(P384, nist, nist_set_key),
	{}
};

const struct contender peer = {
	.name = "AWS-LC",
	.set_up = set_up,
	.entry_points = entry_points,
};
