/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The AES modes of OpenSSL and of its descendant AWS-LC, straight on their
 * assembly. Whoever includes this defines AES_HW(name), gcm_context,
 * gcm_init(), and WITH_KEY(context) for the first arguments of GCM's functions.
 */
#include <sys/auxv.h>

#define hw_ctr AES_HW(ctr32_encrypt_blocks)
#define hw_xts_encrypt AES_HW(xts_encrypt)
#define hw_xts_decrypt AES_HW(xts_decrypt)

static _Alignas(64) AES_KEY ctr_key, gcm_key;
static _Alignas(64) struct {
	AES_KEY forward, inverse, tweak;
} xts_key;

static bool has_aes(void)
{
#ifdef __x86_64__
	return __builtin_cpu_supports("aes");
#else
	return getauxval(AT_HWCAP) & HWCAP_AES;
#endif
}

static bool expand(AES_KEY *key, const uint8_t *bytes, size_t len)
{
	return has_aes() && !AES_HW(set_encrypt_key)(bytes, 8 * len, key);
}

static bool ctr_set_key(const struct job *job)
{
	return expand(&ctr_key, job->key, job->key_len);
}

/* The counter has 32 bits here, which no job's passes. */
static bool ctr(const struct job *job)
{
	size_t blocks = job->len / BLOCK_LEN, tail = job->len % BLOCK_LEN;
	uint8_t *end = job->text + job->len - tail;
	union {
		uint8_t bytes[BLOCK_LEN];
		uint32_t words[4];
	} last;

	if (blocks)
		hw_ctr(job->text, job->text, blocks, &ctr_key, job->iv);
	if (!tail)
		return true;
	__builtin_memcpy(last.bytes, job->iv, BLOCK_LEN);
	last.words[3] =
		__builtin_bswap32(__builtin_bswap32(last.words[3]) + blocks);
	AES_HW(encrypt)(last.bytes, last.bytes, &ctr_key);
	for (size_t i = 0; i < tail; i++)
		end[i] ^= last.bytes[i];
	return true;
}

/* For both directions, as a kernel driver's key is. */
static bool xts_set_key(const struct job *job)
{
	size_t half = job->key_len / 2;

	return expand(&xts_key.forward, job->key, half) &&
	       expand(&xts_key.tweak, job->key + half, half) &&
	       !AES_HW(set_decrypt_key)(job->key, 8 * half, &xts_key.inverse);
}

static bool xts_encrypt(const struct job *job)
{
	hw_xts_encrypt(job->text, job->text, job->len, &xts_key.forward,
		       &xts_key.tweak, job->iv);
	return true;
}

static bool xts_decrypt(const struct job *job)
{
	hw_xts_decrypt(job->text, job->text, job->len, &xts_key.inverse,
		       &xts_key.tweak, job->iv);
	return true;
}

static bool gcm_set_key(const struct job *job)
{
	if (!expand(&gcm_key, job->key, job->key_len))
		return false;
	gcm_init(&gcm_key);
	return true;
}

/* The two libraries' results have opposite senses, so the tags tell instead. */
static void gcm_start(const struct job *job)
{
	CRYPTO_gcm128_setiv(WITH_KEY(gcm_context), job_nonce(job), NONCE_SIZE);
	CRYPTO_gcm128_aad(gcm_context, job->ad, AD_SIZE);
}

static bool gcm_seal(const struct job *job)
{
	gcm_start(job);
	CRYPTO_gcm128_encrypt_ctr32(WITH_KEY(gcm_context), job->text, job->text,
				    job->len, hw_ctr);
	CRYPTO_gcm128_tag(gcm_context, job_tag_out(job), TAG_SIZE);
	return true;
}

static bool gcm_open(const struct job *job)
{
	uint8_t tag[TAG_SIZE];

	gcm_start(job);
	CRYPTO_gcm128_decrypt_ctr32(WITH_KEY(gcm_context), job->text, job->text,
				    job->len, hw_ctr);
	CRYPTO_gcm128_tag(gcm_context, tag, TAG_SIZE);
	return !__builtin_memcmp(tag, job->tag, TAG_SIZE);
}
