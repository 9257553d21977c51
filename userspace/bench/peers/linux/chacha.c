// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Linux's ChaCha and Poly1305, built once for each set of CPU features. Its own
 * library picks the routine for each length.
 */
#include <crypto/chacha.h>
#include <crypto/chacha20poly1305.h>
#include <crypto/poly1305.h>

#include "contender.h"

static void crypt(const struct job *job, const u32 *key, const u8 *iv,
		  int rounds)
{
	struct chacha_state state;

	chacha_init(&state, key, iv);
	chacha_crypt(&state, job->text, job->text, job->len, rounds);
}

static bool chacha20(const struct job *job)
{
	crypt(job, (const u32 *)job->key, job->iv, 20);
	return true;
}

static bool xchacha12(const struct job *job)
{
	struct chacha_state state;
	u32 subkey[CHACHA_KEY_WORDS];
	u8 iv[CHACHA_IV_SIZE];

	chacha_init(&state, (const u32 *)job->key, job->iv);
	hchacha_block(&state, subkey, 12);
	/* The IV is a 24-byte nonce, then the stream position. */
	memcpy(iv, job->iv + 24, 8);
	memcpy(iv + 8, job->iv + 16, 8);
	crypt(job, subkey, iv, 12);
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
	{ OP_CHACHA20, chacha20 },
	{ OP_XCHACHA12, xchacha12 },
	{ OP_POLY1305, poly1305 },
	{ OP_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ OP_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	{}
};

#include "variant.h"
