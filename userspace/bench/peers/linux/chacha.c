// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Linux's ChaCha and Poly1305, built once for each set of CPU features. Its own
 * glue picks the routine for each length.
 */
#include "contender.h"

#ifdef CHACHA_GLUE
/* Included, to reach the static function that its skcipher drivers call. */
#include CHACHA_GLUE
#endif

static bool chacha20_library(const struct job *job)
{
	u32 state[CHACHA_STATE_WORDS];

	chacha_init_generic(state, (const u32 *)job->key, job->iv);
	chacha20_crypt(state, job->text, job->text, job->len);
	return true;
}

/* Unlike the library, the drivers use vector code for a single block too. */
static void driver_crypt(const struct job *job, const u32 *key, const u8 *iv,
			 int rounds)
{
	u32 state[CHACHA_STATE_WORDS];

	chacha_init_generic(state, key, iv);
#if defined(KEY_chacha_use_simd)
	chacha_dosimd(state, job->text, job->text, job->len, rounds);
#elif defined(KEY_have_neon)
	chacha_doneon(state, job->text, job->text, job->len, rounds);
#else
	chacha_crypt_generic(state, job->text, job->text, job->len, rounds);
#endif
}

static bool chacha20_driver(const struct job *job)
{
	driver_crypt(job, (const u32 *)job->key, job->iv, 20);
	return true;
}

static bool xchacha12_driver(const struct job *job)
{
	u32 state[CHACHA_STATE_WORDS], subkey[CHACHA_KEY_SIZE / sizeof(u32)];
	u8 iv[CHACHA_IV_SIZE];

	chacha_init_generic(state, (const u32 *)job->key, job->iv);
	hchacha_block(state, subkey, 12);
	/* The IV is a 24-byte nonce, then the stream position. */
	memcpy(iv, job->iv + 24, 8);
	memcpy(iv + 8, job->iv + 16, 8);
	driver_crypt(job, subkey, iv, 12);
	return true;
}

static bool poly1305(const struct job *job)
{
	struct poly1305_desc_ctx state;

	poly1305_init(&state, job->key);
	poly1305_update(&state, job->text, job->len);
	poly1305_final(&state, job_tag_out(job));
	return true;
}

static u64 nonce64(const struct job *job)
{
	return get_unaligned_le64(job->iv + 8);
}

static bool chacha20poly1305_seal(const struct job *job)
{
	chacha20poly1305_encrypt(job->text, job->text, job->len, job->ad,
				 AD_SIZE, nonce64(job), job->key);
	return true;
}

static bool chacha20poly1305_open(const struct job *job)
{
	job_append_tag(job);
	return chacha20poly1305_decrypt(job->text, job->text,
					job->len + TAG_SIZE, job->ad, AD_SIZE,
					nonce64(job), job->key);
}

static const struct entry_point entry_points[] = {
	{ OP_CHACHA20, chacha20_driver },
	{ OP_CHACHA20, chacha20_library },
	{ OP_XCHACHA12, xchacha12_driver },
	{ OP_POLY1305, poly1305 },
	{ OP_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ OP_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	{}
};

#include "variant.h"
