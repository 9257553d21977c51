// SPDX-License-Identifier: GPL-2.0 OR MIT
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/evp.h>
#include <openssl/modes.h>
#include <string.h>

#include "contender.h"
#include "openssl-internal.h"

#define WITH_KEY(context) context

static GCM128_CONTEXT *gcm_context;

static void gcm_init(AES_KEY *key)
{
	if (gcm_context)
		CRYPTO_gcm128_init(gcm_context, key, AES_HW(encrypt));
	else
		gcm_context = CRYPTO_gcm128_new(key, AES_HW(encrypt));
}

#include "openssl-aes.h"
#include "openssl-cbc.h"
#include "openssl-nist.h"
#include "openssl-sha2.h"
#ifdef __x86_64__
#include "openssl-x86.h"
#endif

#define SHA3_256_RATE 136

static void *poly1305_ctx;
static EVP_CIPHER_CTX *chacha20poly1305_ctx, *gcm_128_ctx, *gcm_256_ctx;
static struct blake2_params blake2s_params, blake2b_params;

/* Debian 13's build calls this, which Debian 12's C library lacks. */
long __isoc23_strtol(const char *text, char **end, int base)
{
	return strtol(text, end, base);
}

static bool new_context(EVP_CIPHER_CTX **ctx, const EVP_CIPHER *cipher,
			const uint8_t *key)
{
	*ctx = EVP_CIPHER_CTX_new();
	return *ctx && EVP_EncryptInit_ex2(*ctx, cipher, key, NULL, NULL);
}

static bool set_up(const uint8_t *key)
{
	ossl_blake2s_param_init(&blake2s_params);
	ossl_blake2b_param_init(&blake2b_params);
	ossl_blake2b_param_set_digest_length(&blake2b_params, DIGEST_LEN);
	poly1305_ctx = malloc(Poly1305_ctx_size());
	return poly1305_ctx && nist_set_up() &&
	       new_context(&chacha20poly1305_ctx, EVP_chacha20_poly1305(),
			   key) &&
	       new_context(&gcm_128_ctx, EVP_aes_128_gcm(), NULL) &&
	       new_context(&gcm_256_ctx, EVP_aes_256_gcm(), NULL);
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

static bool aead_seal(EVP_CIPHER_CTX *ctx, const struct job *job)
{
	int len;

	return aead_crypt(ctx, job, true) &&
	       EVP_CipherFinal_ex(ctx, job->text, &len) &&
	       EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_GET_TAG, TAG_SIZE,
				   job_tag_out(job));
}

static bool aead_open(EVP_CIPHER_CTX *ctx, const struct job *job)
{
	int len;

	return aead_crypt(ctx, job, false) &&
	       EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_SET_TAG, TAG_SIZE,
				   (void *)job->tag) &&
	       EVP_CipherFinal_ex(ctx, job->text, &len);
}

static bool chacha20poly1305_seal(const struct job *job)
{
	return aead_seal(chacha20poly1305_ctx, job);
}

static bool chacha20poly1305_open(const struct job *job)
{
	return aead_open(chacha20poly1305_ctx, job);
}

/* On arm64, the one-pass GCM is reached through EVP, which long messages repay. */
static EVP_CIPHER_CTX *evp_gcm_ctx(const struct job *job)
{
	return job->key_len == 16 ? gcm_128_ctx : gcm_256_ctx;
}

static bool evp_gcm_set_key(const struct job *job)
{
	return EVP_EncryptInit_ex2(evp_gcm_ctx(job), NULL, job->key, NULL,
				   NULL);
}

static bool evp_gcm_seal(const struct job *job)
{
	return aead_seal(evp_gcm_ctx(job), job);
}

static bool evp_gcm_open(const struct job *job)
{
	return aead_open(evp_gcm_ctx(job), job);
}

static bool cts_encrypt(const struct job *job)
{
	return CRYPTO_cts128_encrypt(job->text, job->text, job->len,
				     &cbc_key.forward, job_iv_copy(job),
				     hw_cbc);
}

static bool cts_decrypt(const struct job *job)
{
	return CRYPTO_cts128_decrypt(job->text, job->text, job->len,
				     &cbc_key.inverse, job_iv_copy(job),
				     hw_cbc);
}

/* Only x86 has CCM's two chains in one loop. */
#ifdef __x86_64__
#define ccm_crypt(way, ...) \
	CRYPTO_ccm128_##way##_ccm64(__VA_ARGS__, aesni_ccm64_##way##_blocks)
#else
#define ccm_crypt(way, ...) CRYPTO_ccm128_##way(__VA_ARGS__)
#endif

#define ccm_set_key cbc_set_key

static bool ccm(const struct job *job, bool sealing, uint8_t *tag)
{
	uint64_t room[16];
	CCM128_CONTEXT *ctx = (void *)room;

	CRYPTO_ccm128_init(ctx, TAG_SIZE, BLOCK_LEN - 1 - NONCE_SIZE,
			   &cbc_key.forward, AES_HW(encrypt));
	CRYPTO_ccm128_setiv(ctx, job_nonce(job), NONCE_SIZE, job->len);
	CRYPTO_ccm128_aad(ctx, job->ad, AD_SIZE);
	if (sealing)
		ccm_crypt(encrypt, ctx, job->text, job->text, job->len);
	else
		ccm_crypt(decrypt, ctx, job->text, job->text, job->len);
	return CRYPTO_ccm128_tag(ctx, tag, TAG_SIZE);
}

static bool ccm_seal(const struct job *job)
{
	return ccm(job, true, job_tag_out(job));
}

static bool ccm_open(const struct job *job)
{
	uint8_t tag[TAG_SIZE];

	return ccm(job, false, tag) && !memcmp(tag, job->tag, TAG_SIZE);
}

/* The functions above SHA3_absorb() differ from one release to the next. */
static bool sha3_256_digest(const struct job *job)
{
	uint64_t lanes[25] = {};
	uint8_t last[SHA3_256_RATE] = {};
	size_t rest = SHA3_absorb(lanes, job->text, job->len, SHA3_256_RATE);

	memcpy(last, job->text + job->len - rest, rest);
	last[rest] = 0x06;
	last[SHA3_256_RATE - 1] |= 0x80;
	SHA3_absorb(lanes, last, sizeof(last), SHA3_256_RATE);
	memcpy(job_tag_out(job), lanes, DIGEST_LEN);
	return true;
}

static bool blake2s_digest(const struct job *job)
{
	struct blake2_state state;

	return ossl_blake2s_init(&state, &blake2s_params) &&
	       ossl_blake2s_update(&state, job->text, job->len) &&
	       ossl_blake2s_final(job_tag_out(job), &state);
}

static bool blake2b_digest(const struct job *job)
{
	struct blake2_state state;

	return ossl_blake2b_init(&state, &blake2b_params) &&
	       ossl_blake2b_update(&state, job->text, job->len) &&
	       ossl_blake2b_final(job_tag_out(job), &state);
}

static bool x25519_keygen(const struct job *job)
{
	ossl_x25519_public_from_private(job_tag_out(job), job->key);
	return true;
}

static bool x25519_agree(const struct job *job)
{
	return ossl_x25519(job_tag_out(job), job->key, job->public_key);
}

static uint8_t ed25519_public_key[CURVE_LEN];

static bool ed25519_keygen(const struct job *job)
{
	return ossl_ed25519_public_from_private(NULL, job_tag_out(job),
						job->key, NULL);
}

static bool ed25519_set_key(const struct job *job)
{
	return ossl_ed25519_public_from_private(NULL, ed25519_public_key,
						job->key, NULL);
}

static bool ed25519_sign(const struct job *job)
{
	return ossl_ed25519_sign(job_tag_out(job), job->text, job->len,
				 ed25519_public_key, job->key, PLAIN_ED25519,
				 NULL, NULL);
}

static bool ed25519_verify(const struct job *job)
{
	return ossl_ed25519_verify(job->text, job->len, job->tag,
				   job->public_key, PLAIN_ED25519, NULL, NULL);
}

static const struct entry_point entry_points[] = {
	{ OP_CHACHA20, chacha20 },
	{ OP_POLY1305, poly1305 },
	{ OP_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ OP_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	AES_ENTRY_POINTS,
	CHAIN_ENTRY_POINTS,
	CTS_ENTRY_POINTS,
	ESSIV_ENTRY_POINTS,
	{ OP_AES_GCM_SEAL, evp_gcm_seal, evp_gcm_set_key },
	{ OP_AES_GCM_OPEN, evp_gcm_open, evp_gcm_set_key },
#ifdef __x86_64__
	{ OP_AES_GCM_SEAL, avx_gcm_seal, avx_gcm_set_key },
	{ OP_AES_GCM_OPEN, avx_gcm_open, avx_gcm_set_key },
	{ OP_AES_GCM_SEAL, wide_gcm_seal, wide_gcm_set_key },
	{ OP_AES_GCM_OPEN, wide_gcm_open, wide_gcm_set_key },
	{ OP_AES_XTS_ENCRYPT, wide_xts_encrypt, wide_xts_set_key },
	{ OP_AES_XTS_DECRYPT, wide_xts_decrypt, wide_xts_set_key },
	{ OP_CBC_SHA1_SEAL, stitched_seal, stitched_sha1_set_key },
	{ OP_CBC_SHA256_SEAL, stitched_seal, stitched_sha256_set_key },
	{ OP_SHA256_MANY, sha256_many },
#endif
	HASH_ENTRY_POINTS,
	X25519_ENTRY_POINTS,
	ED25519_ENTRY_POINTS,
	NIST_ENTRY_POINTS(P256, nist, nist_set_key),
	NIST_ENTRY_POINTS(P384, nist, nist_set_key),
	{}
};

const struct contender peer = {
	.name = "OpenSSL",
	.set_up = set_up,
	.entry_points = entry_points,
};
