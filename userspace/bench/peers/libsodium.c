// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <sodium.h>

#include "contender.h"

static crypto_aead_aes256gcm_state gcm_key;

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

static const struct entry_point entry_points[] = {
	{ OP_CHACHA20, chacha20 },
	{ OP_POLY1305, poly1305 },
	{ OP_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ OP_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	GCM_ENTRY_POINTS,
	SHA2_ENTRY_POINTS,
	{ OP_BLAKE2B, blake2b_digest },
	{}
};

const struct contender peer = {
	.name = "libsodium",
	.set_up = set_up,
	.entry_points = entry_points,
};
