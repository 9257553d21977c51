// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Linux's x86 assembly for the AES modes, called as its glue calls it for text
 * in one piece. ROUTINES and GCM name the AVX code; without them it is SSE.
 */
#include <crypto/aes.h>

#include "contender.h"

/* GCM's keys, and the functions that pick its routines. */
#include "arch/x86/crypto/aesni-intel_glue.inc"

typedef struct crypto_aes_ctx schedule;
typedef void sse_function(const schedule *key, u8 *dst, const u8 *src,
			  unsigned int len, u8 *iv);
typedef void avx_ctr_function(const schedule *key, const u8 *src, u8 *dst,
			      int len, const u64 counter[2]);
typedef void avx_xts_function(const schedule *key, const u8 *src, u8 *dst,
			      int len, u8 *tweak);

void aesni_set_key(schedule *key, const u8 *bytes, unsigned int len);
void aesni_enc(const schedule *key, u8 *dst, const u8 *src);
void aes_xts_encrypt_iv(const schedule *key, u8 *iv);
sse_function aesni_ctr_enc, aesni_xts_enc, aesni_xts_dec;

#ifndef ROUTINES
#define GCM 0
#endif

#define PASTE(name, variant) aes_##name##_##variant
#define AVX(name, variant) PASTE(name, variant)
#define avx_ctr AVX(ctr64_crypt, ROUTINES)
#define avx_xts_encrypt AVX(xts_encrypt, ROUTINES)
#define avx_xts_decrypt AVX(xts_decrypt, ROUTINES)

avx_ctr_function avx_ctr;
avx_xts_function avx_xts_encrypt, avx_xts_decrypt;

static const bool has_avx = GCM;

static schedule ctr_key __aligned(64), xts_key __aligned(64),
	tweak_key __aligned(64);
static union {
	struct aes_gcm_key base;
	struct aes_gcm_key_aesni aesni;
	struct aes_gcm_key_vaes_avx2 vaes_avx2;
	struct aes_gcm_key_vaes_avx512 vaes_avx512;
} gcm_key;

/*
 * The glue writes a counter in pieces, long before the assembly loads it whole.
 * Written just before, it would stall that load, so it is made with the key.
 */
static u64 ctr_counter[2] __aligned(16);
static u32 gcm_counter[4] __aligned(16);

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
	ctr_counter[0] = get_unaligned_be64(job->iv + 8);
	ctr_counter[1] = get_unaligned_be64(job->iv);
	aesni_set_key(&ctr_key, job->key, job->key_len);
	return true;
}

static void sse_ctr(const struct job *job)
{
	size_t whole = round_down(job->len, BLOCK_LEN);
	u8 counter[BLOCK_LEN], pad[BLOCK_LEN];

	copy_iv(&counter, job);
	if (whole)
		aesni_ctr_enc(&ctr_key, job->text, job->text, whole, counter);
	if (whole < job->len) {
		aesni_enc(&ctr_key, pad, counter);
		crypto_xor(job->text + whole, pad, job->len - whole);
	}
}

/* In AVX the counter has 64 bits, which no job's passes. */
static bool ctr(const struct job *job)
{
	if (has_avx)
		avx_ctr(&ctr_key, job->text, job->text, job->len, ctr_counter);
	else
		sse_ctr(job);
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
	gcm_counter[0] = 2;
	for (int i = 0; i < 3; i++)
		gcm_counter[3 - i] = get_unaligned_be32(job_nonce(job) + 4 * i);
	if (aes_prepareenckey(&gcm_key.base.aes_key, job->key, job->key_len))
		return false;
	aes_gcm_precompute(&gcm_key.base, GCM);
	return true;
}

static __always_inline bool gcm(const struct job *job, int flags)
{
	const struct aes_gcm_key *key = &gcm_key.base;
	const u32 *counter = gcm_counter;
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
