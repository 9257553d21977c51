// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <sodium.h>

#include "contender.h"

static crypto_aead_aes256gcm_state gcm_key;
static uint8_t ed25519_key[crypto_sign_SECRETKEYBYTES];

static bool set_up(const uint8_t *key)
{
	return sodium_init() >= 0;
}

static bool chacha20(const struct job *job)
{
	return !crypto_stream_chacha20_ietf_xor(job->text, job->text, job->len,
						job_nonce(job), job->key);
}

static bool poly1305(const struct job *job)
{
	return !crypto_onetimeauth_poly1305(job_tag_out(job), job->text,
					    job->len, job->key);
}

static bool chacha20poly1305_seal(const struct job *job)
{
	return !crypto_aead_chacha20poly1305_ietf_encrypt_detached(
		job->text, job_tag_out(job), NULL, job->text, job->len, job->ad,
		AD_SIZE, NULL, job_nonce(job), job->key);
}

static bool chacha20poly1305_open(const struct job *job)
{
	return !crypto_aead_chacha20poly1305_ietf_decrypt_detached(
		job->text, NULL, job->text, job->len, job->tag, job->ad,
		AD_SIZE, job_nonce(job), job->key);
}

static bool gcm_set_key(const struct job *job)
{
	return job->key_len == crypto_aead_aes256gcm_KEYBYTES &&
	       crypto_aead_aes256gcm_is_available() &&
	       !crypto_aead_aes256gcm_beforenm(&gcm_key, job->key);
}

static bool gcm_seal(const struct job *job)
{
	return !crypto_aead_aes256gcm_encrypt_detached_afternm(
		job->text, job_tag_out(job), NULL, job->text, job->len, job->ad,
		AD_SIZE, NULL, job_nonce(job), &gcm_key);
}

static bool gcm_open(const struct job *job)
{
	return !crypto_aead_aes256gcm_decrypt_detached_afternm(
		job->text, NULL, job->text, job->len, job->tag, job->ad,
		AD_SIZE, job_nonce(job), &gcm_key);
}

static bool sha256_digest(const struct job *job)
{
	return !crypto_hash_sha256(job_tag_out(job), job->text, job->len);
}

static bool sha512_digest(const struct job *job)
{
	return !crypto_hash_sha512(job_tag_out(job), job->text, job->len);
}

static bool blake2b_digest(const struct job *job)
{
	return !crypto_generichash_blake2b(job_tag_out(job), DIGEST_LEN,
					   job->text, job->len, NULL, 0);
}

static bool x25519_keygen(const struct job *job)
{
	return !crypto_scalarmult_base(job_tag_out(job), job->key);
}

static bool x25519_agree(const struct job *job)
{
	return !crypto_scalarmult(job_tag_out(job), job->key, job->public_key);
}

static bool ed25519_keygen(const struct job *job)
{
	return !crypto_sign_seed_keypair(job_tag_out(job), ed25519_key,
					 job->key);
}

static bool ed25519_set_key(const struct job *job)
{
	uint8_t public_key[CURVE_LEN];

	return !crypto_sign_seed_keypair(public_key, ed25519_key, job->key);
}

static bool ed25519_sign(const struct job *job)
{
	return !crypto_sign_detached(job_tag_out(job), NULL, job->text,
				     job->len, ed25519_key);
}

static bool ed25519_verify(const struct job *job)
{
	return !crypto_sign_verify_detached(job->tag, job->text, job->len,
					    job->public_key);
}

static const struct entry_point entry_points[] = {
	{ OP_CHACHA20, chacha20 },
	{ OP_POLY1305, poly1305 },
	{ OP_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ OP_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	GCM_ENTRY_POINTS,
	SHA2_ENTRY_POINTS,
	{ OP_BLAKE2B, blake2b_digest },
	X25519_ENTRY_POINTS,
	ED25519_ENTRY_POINTS,
	{}
};

const struct contender peer = {
	.name = "libsodium",
	.set_up = set_up,
	.entry_points = entry_points,
};
