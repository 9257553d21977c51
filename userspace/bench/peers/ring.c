// SPDX-License-Identifier: GPL-2.0 OR MIT
/* ring offers whole AEADs only. */
#include "contender.h"
#include "crates/ring_exports.h"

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
