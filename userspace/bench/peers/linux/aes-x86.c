// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Linux's x86 assembly for the AES modes, called as its glue calls it for text
 * in one piece. XTS and GCM name the AVX routines; without them it is SSE.
 */
#include "contender.h"

/* GCM's keys, and the functions that pick its routines. */
#include "arch/x86/crypto/aesni-intel_glue.inc"

typedef struct crypto_aes_ctx schedule;
typedef void sse_function(const schedule *key, u8 *dst, const u8 *src,
			  unsigned int len, u8 *iv);
typedef void avx_ctr_function(const u8 *src, u8 *counter, const schedule *key,
			      u8 *dst, unsigned int len);
typedef void avx_xts_function(const schedule *key, const u8 *src, u8 *dst,
			      unsigned int len, u8 *tweak);

void aesni_set_key(schedule *key, const u8 *bytes, unsigned int len);
void aesni_enc(const schedule *key, u8 *dst, const u8 *src);
void aes_xts_encrypt_iv(const schedule *key, u8 *iv);
sse_function aesni_ctr_enc, aesni_xts_enc, aesni_xts_dec;
avx_ctr_function aes_ctr_enc_128_avx_by8, aes_ctr_enc_256_avx_by8;

#ifndef XTS
#define GCM 0
#endif

#define PASTE(way, variant) aes_xts_##way##_##variant
#define AVX_XTS(way, variant) PASTE(way, variant)
#define avx_xts_encrypt AVX_XTS(encrypt, XTS)
#define avx_xts_decrypt AVX_XTS(decrypt, XTS)

avx_xts_function avx_xts_encrypt, avx_xts_decrypt;

static const bool has_avx = GCM;

static schedule ctr_key __aligned(64), xts_key __aligned(64),
	tweak_key __aligned(64);
static union {
	struct aes_gcm_key base;
	struct aes_gcm_key_aesni aesni;
	struct aes_gcm_key_avx10 avx10;
} gcm_key;

/*
 * Linux overwrites the IV. A copy in two halves would stall the load of it,
 * which a request's IV, written long before, does not.
 */
static void copy_iv(u8 (*iv)[BLOCK_LEN], const struct job *job)
{
	asm("movups (%1), %%xmm0; movups %%xmm0, %0"
	    : "=m"(*iv)
	    : "r"(job->iv));
}

static bool ctr_set_key(const struct job *job)
{
	aesni_set_key(&ctr_key, job->key, job->key_len);
	return true;
}

static void ctr_blocks(u8 *text, size_t len, u8 *counter)
{
	if (!has_avx)
		aesni_ctr_enc(&ctr_key, text, text, len, counter);
	else if (ctr_key.key_length == AES_KEYSIZE_128)
		aes_ctr_enc_128_avx_by8(text, counter, &ctr_key, text, len);
	else
		aes_ctr_enc_256_avx_by8(text, counter, &ctr_key, text, len);
}

static bool ctr(const struct job *job)
{
	size_t whole = round_down(job->len, BLOCK_LEN);
	u8 counter[BLOCK_LEN], pad[BLOCK_LEN];

	copy_iv(&counter, job);
	if (whole)
		ctr_blocks(job->text, whole, counter);
	if (whole < job->len) {
		aesni_enc(&ctr_key, pad, counter);
		crypto_xor(job->text + whole, pad, job->len - whole);
	}
	return true;
}

static bool xts_set_key(const struct job *job)
{
	size_t half = job->key_len / 2;

	aesni_set_key(&xts_key, job->key, half);
	aesni_set_key(&tweak_key, job->key + half, half);
	return true;
}

static __always_inline bool xts(const struct job *job, sse_function *sse,
				avx_xts_function *avx)
{
	u8 tweak[BLOCK_LEN];

	copy_iv(&tweak, job);
	if (has_avx) {
		aes_xts_encrypt_iv(&tweak_key, tweak);
		avx(&xts_key, job->text, job->text, job->len, tweak);
	} else {
		aesni_enc(&tweak_key, tweak, tweak);
		sse(&xts_key, job->text, job->text, job->len, tweak);
	}
	return true;
}

static bool xts_encrypt(const struct job *job)
{
	return xts(job, aesni_xts_enc, avx_xts_encrypt);
}

static bool xts_decrypt(const struct job *job)
{
	return xts(job, aesni_xts_dec, avx_xts_decrypt);
}

static bool gcm_set_key(const struct job *job)
{
	aesni_set_key(&gcm_key.base.aes_key, job->key, job->key_len);
	aes_gcm_precompute(&gcm_key.base, GCM);
	return true;
}

static __always_inline bool gcm(const struct job *job, int flags)
{
	const struct aes_gcm_key *key = &gcm_key.base;
	const u8 *nonce = job_nonce(job);
	u32 counter[] = { 2, get_unaligned_be32(nonce + 8),
			  get_unaligned_be32(nonce + 4),
			  get_unaligned_be32(nonce) };
	u8 hash[BLOCK_LEN] = {};

	aes_gcm_aad_update(key, hash, job->ad, AD_SIZE, flags);
	aes_gcm_update(key, counter, hash, job->text, job->text, job->len,
		       flags);
	if (!(flags & FLAG_ENC))
		return aes_gcm_dec_final(key, counter, hash, AD_SIZE, job->len,
					 (u8 *)job->tag, TAG_SIZE, flags);
	aes_gcm_enc_final(key, counter, hash, AD_SIZE, job->len, flags);
	memcpy(job_tag_out(job), hash, TAG_SIZE);
	return true;
}

static bool gcm_seal(const struct job *job)
{
	return gcm(job, GCM | FLAG_ENC);
}

static bool gcm_open(const struct job *job)
{
	return gcm(job, GCM);
}

static const struct entry_point entry_points[] = { AES_ENTRY_POINTS, {} };

#include "variant.h"
