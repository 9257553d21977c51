/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* CBC and what is built on it, in OpenSSL and AWS-LC. It follows openssl-aes.h. */
#include <openssl/cmac.h>
#include <openssl/sha.h>
#include <string.h>

#define hw_cbc AES_HW(cbc_encrypt)

union sha_context {
	SHA_CTX sha1;
	SHA256_CTX sha256;
	SHA512_CTX sha512;
};

static _Alignas(64) struct {
	AES_KEY forward, inverse, sector;
} cbc_key;

static struct {
	union sha_context inner, outer;
	size_t digest_len; /* which tells the hash */
} hmac_key;

static CMAC_CTX *cmac_ctx;

static bool cbc_set_key(const struct job *job)
{
	return expand(&cbc_key.forward, job->key, job->key_len) &&
	       !AES_HW(set_decrypt_key)(job->key, 8 * job->key_len,
					&cbc_key.inverse);
}

static bool cbc(const struct job *job, uint8_t *dst, uint8_t *iv,
		bool encrypting)
{
	hw_cbc(job->text, dst, job->len,
	       encrypting ? &cbc_key.forward : &cbc_key.inverse, iv,
	       encrypting);
	return true;
}

static bool cbc_encrypt(const struct job *job)
{
	return cbc(job, job->text, job_iv_copy(job), true);
}

static bool cbc_decrypt(const struct job *job)
{
	return cbc(job, job->text, job_iv_copy(job), false);
}

static bool essiv_set_key(const struct job *job)
{
	uint8_t salt[DIGEST_LEN];

	return SHA256(job->key, job->key_len, salt) &&
	       expand(&cbc_key.sector, salt, sizeof(salt)) && cbc_set_key(job);
}

static bool essiv(const struct job *job, bool encrypting)
{
	uint8_t iv[BLOCK_LEN];

	AES_HW(encrypt)(job->iv, iv, &cbc_key.sector);
	return cbc(job, job->text, iv, encrypting);
}

static bool essiv_encrypt(const struct job *job)
{
	return essiv(job, true);
}

static bool essiv_decrypt(const struct job *job)
{
	return essiv(job, false);
}

static bool cmac_set_key(const struct job *job)
{
	cmac_ctx = cmac_ctx ?: CMAC_CTX_new();
	return job->key_len == 16 && CMAC_Init(cmac_ctx, job->key, job->key_len,
					       EVP_aes_128_cbc(), NULL);
}

#ifndef OPENSSL_IS_AWSLC
#define CMAC_Reset(ctx) CMAC_Init(ctx, NULL, 0, NULL, NULL)
#endif

static bool cmac(const struct job *job)
{
	size_t len;

	return CMAC_Reset(cmac_ctx) &&
	       CMAC_Update(cmac_ctx, job->text, job->len) &&
	       CMAC_Final(cmac_ctx, job_tag_out(job), &len);
}

/* Runs step(the start of its functions' names, its member) for the key's hash. */
#define for_hash(step)                                                     \
	(hmac_key.digest_len == SHA_DIGEST_LENGTH ? step(SHA1, sha1) :     \
	 hmac_key.digest_len == DIGEST_LEN	  ? step(SHA256, sha256) : \
						    step(SHA512, sha512))

static void sha_update(union sha_context *ctx, const uint8_t *data, size_t len)
{
#define UPDATE(name, member) name##_Update(&ctx->member, data, len)
	for_hash(UPDATE);
}

static void sha_final(union sha_context *ctx, uint8_t *digest)
{
#define FINAL(name, member) name##_Final(digest, &ctx->member)
	for_hash(FINAL);
}

static void sha_copy(union sha_context *to, const union sha_context *from)
{
#define COPY(name, member) (void)(to->member = from->member)
	for_hash(COPY);
}

static void hash_key_block(union sha_context *ctx, const struct job *job,
			   uint8_t pad)
{
	uint8_t block[SHA512_CBLOCK];

	memset(block, pad, sizeof(block));
	for (int i = 0; i < MAC_KEY_LEN; i++)
		block[i] ^= job_mac_key(job)[i];
#define START(name, member) name##_Init(&ctx->member)
	for_hash(START);
	sha_update(ctx, block,
		   hmac_key.digest_len == SHA512_DIGEST_LEN ? SHA512_CBLOCK :
							      SHA_CBLOCK);
}

static bool cbc_hmac_set_key(const struct job *job, size_t digest_len)
{
	hmac_key.digest_len = digest_len;
	hash_key_block(&hmac_key.inner, job, 0x36);
	hash_key_block(&hmac_key.outer, job, 0x5c);
	return cbc_set_key(job);
}

static bool cbc_sha1_set_key(const struct job *job)
{
	return cbc_hmac_set_key(job, SHA_DIGEST_LENGTH);
}

static bool cbc_sha256_set_key(const struct job *job)
{
	return cbc_hmac_set_key(job, DIGEST_LEN);
}

static bool cbc_sha512_set_key(const struct job *job)
{
	return cbc_hmac_set_key(job, SHA512_DIGEST_LEN);
}

static void hmac_start(union sha_context *ctx, const struct job *job)
{
	sha_copy(ctx, &hmac_key.inner);
	sha_update(ctx, job->ad, AD_SIZE);
	sha_update(ctx, job->iv, BLOCK_LEN);
}

static void hmac_finish(union sha_context *ctx, const uint8_t *data, size_t len,
			uint8_t *tag)
{
	uint8_t digest[SHA512_DIGEST_LEN];

	sha_update(ctx, data, len);
	sha_final(ctx, digest);
	sha_copy(ctx, &hmac_key.outer);
	sha_update(ctx, digest, hmac_key.digest_len);
	sha_final(ctx, digest);
	memcpy(tag, digest, TAG_SIZE);
}

static void hmac_text(const struct job *job, uint8_t *tag)
{
	union sha_context ctx;

	hmac_start(&ctx, job);
	hmac_finish(&ctx, job->text, job->len, tag);
}

static bool cbc_hmac_seal(const struct job *job)
{
	cbc_encrypt(job);
	hmac_text(job, job_tag_out(job));
	return true;
}

static bool cbc_hmac_open(const struct job *job)
{
	uint8_t tag[TAG_SIZE];

	hmac_text(job, tag);
	return !memcmp(tag, job->tag, TAG_SIZE) &&
	       cbc(job, job->opened, job_iv_copy(job), false);
}
