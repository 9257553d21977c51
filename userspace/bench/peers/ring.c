// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Of ciphers, ring offers whole AEADs only. */
#include "contender.h"
#include "crates/ring_exports.h"
#include "ring-curves.h"
#include "ring-sha2.h"

static struct ring_key *chacha20poly1305_key, *gcm_key;

static bool set_up(const uint8_t *key)
{
	choose_sha2();
	curves_set_up(key);
	chacha20poly1305_key = ring_chacha20poly1305_key(key);
	gcm_key = ring_chacha20poly1305_key(key);
	return true;
}

static bool seal(const struct ring_key *key, const struct job *job)
{
	return ring_seal(key, job_nonce(job), job->ad, AD_SIZE, job->text,
			 job->len, job_tag_out(job));
}

static bool open(const struct ring_key *key, const struct job *job)
{
	return ring_open(key, job_nonce(job), job->ad, AD_SIZE, job->text,
			 job->len, job->tag);
}

static bool chacha20poly1305_seal(const struct job *job)
{
	return seal(chacha20poly1305_key, job);
}

static bool chacha20poly1305_open(const struct job *job)
{
	return open(chacha20poly1305_key, job);
}

static bool gcm_set_key(const struct job *job)
{
	ring_replace_with_gcm_key(gcm_key, job->key, job->key_len);
	return true;
}

static bool gcm_seal(const struct job *job)
{
	return seal(gcm_key, job);
}

static bool gcm_open(const struct job *job)
{
	return open(gcm_key, job);
}

static const struct entry_point entry_points[] = {
	{ OP_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ OP_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	GCM_ENTRY_POINTS,
	SHA2_ENTRY_POINTS,
	X25519_ENTRY_POINTS,
	ED25519_ENTRY_POINTS,
	NIST_ENTRY_POINTS(P256, p256, NULL),
	{}
};

const struct contender peer = {
	.name = "ring",
	.set_up = set_up,
	.entry_points = entry_points,
};
