/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* ring's curves. Its ECDSA takes no digest, and so hashes the text as well. */
#include "sec1.h"

/* What crates/ring_curves.rs defines. */
struct bytes {
	const uint8_t *start;
	size_t len;
};

bool ring_public_key(bool p256, uint8_t *out, const uint8_t *key);
bool ring_agree(bool p256, uint8_t *out, const uint8_t *key, struct bytes peer);
bool ring_ed25519_public_key(uint8_t *out, const uint8_t *seed);
void *ring_ed25519_key(const uint8_t *seed);
void ring_ed25519_sign(const void *key, uint8_t *out, struct bytes message);
void *ring_ecdsa_key(const uint8_t *key);
bool ring_ecdsa_sign(const void *key, uint8_t *out, struct bytes message);
bool ring_verify(bool p256, struct bytes key, struct bytes message,
		 const uint8_t *signature);

#define BYTES(start, len) ((struct bytes){ start, len })

static void *ed25519_key, *ecdsa_key;

static void curves_set_up(const uint8_t *key)
{
	ed25519_key = ring_ed25519_key(key);
	ecdsa_key = ring_ecdsa_key(key);
}

static bool x25519_keygen(const struct job *job)
{
	return ring_public_key(false, job_tag_out(job), job->key);
}

static bool x25519_agree(const struct job *job)
{
	return ring_agree(false, job_tag_out(job), job->key,
			  BYTES(job->public_key, CURVE_LEN));
}

static bool ed25519_keygen(const struct job *job)
{
	return ring_ed25519_public_key(job_tag_out(job), job->key);
}

/* curves_set_up() has made the key. */
#define ed25519_set_key NULL

static bool ed25519_sign(const struct job *job)
{
	ring_ed25519_sign(ed25519_key, job_tag_out(job),
			  BYTES(job->text, job->len));
	return true;
}

static bool ed25519_verify(const struct job *job)
{
	return ring_verify(false, BYTES(job->public_key, CURVE_LEN),
			   BYTES(job->text, job->len), job->tag);
}

static bool p256_keygen(const struct job *job)
{
	struct sec1_point point;
	bool ok = ring_public_key(true, &point.form, job->key);

	memcpy(job_tag_out(job), point.xy, P256_POINT_LEN);
	return ok;
}

static bool p256_agree(const struct job *job)
{
	struct sec1_point point = sec1_public_key(job);

	return ring_agree(true, job_tag_out(job), job->key,
			  BYTES(&point.form, sec1_len(job)));
}

static bool p256_sign(const struct job *job)
{
	return ring_ecdsa_sign(ecdsa_key, job_tag_out(job),
			       BYTES(job->text, job->len));
}

static bool p256_verify(const struct job *job)
{
	struct sec1_point point = sec1_public_key(job);

	return ring_verify(true, BYTES(&point.form, sec1_len(job)),
			   BYTES(job->text, job->len), job->tag);
}
