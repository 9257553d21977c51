// SPDX-License-Identifier: GPL-2.0 OR MIT
/* HACL* leaves the vector width to its caller, so each is built as a peer. */
#include "contender.h"

#if VARIANT == 256
#include <Hacl_AEAD_Chacha20Poly1305_Simd256.h>
#include <Hacl_Hash_Blake2b_Simd256.h>
#include <Hacl_MAC_Poly1305_Simd256.h>
#define hacl_chacha20 Hacl_Chacha20_Vec256_chacha20_encrypt_256
#define HACL(algorithm, operation) Hacl_##algorithm##_Simd256_##operation
#elif VARIANT == 128
#include <Hacl_AEAD_Chacha20Poly1305_Simd128.h>
#include <Hacl_Hash_Blake2s_Simd128.h>
#include <Hacl_MAC_Poly1305_Simd128.h>
#define hacl_chacha20 Hacl_Chacha20_Vec128_chacha20_encrypt_128
#define HACL(algorithm, operation) Hacl_##algorithm##_Simd128_##operation
#else
#include <Hacl_AEAD_Chacha20Poly1305.h>
#include <Hacl_Hash_Blake2b.h>
#include <Hacl_Hash_Blake2s.h>
#include <Hacl_Hash_SHA2.h>
#include <Hacl_Hash_SHA3.h>
#include <Hacl_MAC_Poly1305.h>
#define hacl_chacha20 Hacl_Chacha20_chacha20_encrypt
#define HACL(algorithm, operation) Hacl_##algorithm##_##operation
#endif

#define hacl_poly1305 HACL(MAC_Poly1305, mac)
#define hacl_seal HACL(AEAD_Chacha20Poly1305, encrypt)
#define hacl_open HACL(AEAD_Chacha20Poly1305, decrypt)
#define hacl_blake2s HACL(Hash_Blake2s, hash_with_key)
#define hacl_blake2b HACL(Hash_Blake2b, hash_with_key)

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

#if VARIANT == 32
static bool sha256_digest(const struct job *job)
{
	Hacl_Hash_SHA2_hash_256(job_tag_out(job), job->text, job->len);
	return true;
}

static bool sha512_digest(const struct job *job)
{
	Hacl_Hash_SHA2_hash_512(job_tag_out(job), job->text, job->len);
	return true;
}

static bool sha3_256_digest(const struct job *job)
{
	Hacl_Hash_SHA3_sha3_256(job_tag_out(job), job->text, job->len);
	return true;
}
#endif

#if VARIANT != 256
static bool blake2s_digest(const struct job *job)
{
	hacl_blake2s(job_tag_out(job), DIGEST_LEN, job->text, job->len, NULL,
		     0);
	return true;
}
#endif

#if VARIANT != 128
static bool blake2b_digest(const struct job *job)
{
	hacl_blake2b(job_tag_out(job), DIGEST_LEN, job->text, job->len, NULL,
		     0);
	return true;
}
#endif

static const struct entry_point entry_points[] = {
	{ OP_CHACHA20, chacha20 },
	{ OP_POLY1305, poly1305 },
	{ OP_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ OP_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
#if VARIANT == 256
	{ OP_BLAKE2B, blake2b_digest },
#elif VARIANT == 128
	{ OP_BLAKE2S, blake2s_digest },
#else
	HASH_ENTRY_POINTS,
#endif
	{}
};

const struct contender peer = {
	.name = "HACL* " VARIANT_NAME,
	.entry_points = entry_points,
};
