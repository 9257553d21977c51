// SPDX-License-Identifier: GPL-2.0 OR MIT
/* ring offers whole AEADs only. Its side of this is crates/ring_exports.rs. */
#include "contender.h"

struct ring_key;

struct ring_key *ring_chacha20poly1305_key(const uint8_t *key);
bool ring_seal(const struct ring_key *key, const uint8_t *nonce,
	       const uint8_t *ad, size_t ad_len, uint8_t *text, size_t len,
	       uint8_t *tag);
bool ring_open(const struct ring_key *key, const uint8_t *nonce,
	       const uint8_t *ad, size_t ad_len, uint8_t *text, size_t len,
	       const uint8_t *tag);

static struct ring_key *chacha20poly1305_key;

static bool set_up(const uint8_t *key)
{
	chacha20poly1305_key = ring_chacha20poly1305_key(key);
	return true;
}

static bool chacha20poly1305_seal(const struct job *job)
{
	return ring_seal(chacha20poly1305_key, job_nonce(job), job->ad, AD_SIZE,
			 job->text, job->len, job_tag_out(job));
}

static bool chacha20poly1305_open(const struct job *job)
{
	return ring_open(chacha20poly1305_key, job_nonce(job), job->ad, AD_SIZE,
			 job->text, job->len, job->tag);
}

static const struct entry_point entry_points[] = {
	{ CASE_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ CASE_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	{}
};

const struct contender peer = {
	.name = "ring",
	.set_up = set_up,
	.entry_points = entry_points,
};
