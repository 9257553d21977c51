// SPDX-License-Identifier: GPL-2.0 OR MIT
/* HACL* leaves the vector width to its caller, so each is built as a peer. */
#include "contender.h"

#if VARIANT == 256
#include <Hacl_AEAD_Chacha20Poly1305_Simd256.h>
#include <Hacl_MAC_Poly1305_Simd256.h>
#define hacl_chacha20 Hacl_Chacha20_Vec256_chacha20_encrypt_256
#define HACL(algorithm, operation) Hacl_##algorithm##_Simd256_##operation
#elif VARIANT == 128
#include <Hacl_AEAD_Chacha20Poly1305_Simd128.h>
#include <Hacl_MAC_Poly1305_Simd128.h>
#define hacl_chacha20 Hacl_Chacha20_Vec128_chacha20_encrypt_128
#define HACL(algorithm, operation) Hacl_##algorithm##_Simd128_##operation
#else
#include <Hacl_AEAD_Chacha20Poly1305.h>
#include <Hacl_MAC_Poly1305.h>
#define hacl_chacha20 Hacl_Chacha20_chacha20_encrypt
#define HACL(algorithm, operation) Hacl_##algorithm##_##operation
#endif

#define hacl_poly1305 HACL(MAC_Poly1305, mac)
#define hacl_seal HACL(AEAD_Chacha20Poly1305, encrypt)
#define hacl_open HACL(AEAD_Chacha20Poly1305, decrypt)

static bool chacha20(const struct job *job)
{
	hacl_chacha20(job->len, job->text, job->text, job->key, job_nonce(job),
		      0);
	return true;
}

static bool poly1305(const struct job *job)
{
	hacl_poly1305(job_tag_out(job), job->text, job->len, job->key);
	return true;
}

static bool chacha20poly1305_seal(const struct job *job)
{
	hacl_seal(job->text, job_tag_out(job), job->text, job->len, job->ad,
		  AD_SIZE, job->key, job_nonce(job));
	return true;
}

static bool chacha20poly1305_open(const struct job *job)
{
	return !hacl_open(job->text, job->text, job->len, job->ad, AD_SIZE,
			  job->key, job_nonce(job), job->tag);
}

static const struct entry_point entry_points[] = {
	{ OP_CHACHA20, chacha20 },
	{ OP_POLY1305, poly1305 },
	{ OP_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ OP_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	{}
};

const struct contender peer = {
	.name = "HACL* " VARIANT_NAME,
	.entry_points = entry_points,
};
