// SPDX-License-Identifier: GPL-2.0 OR MIT
/* libjade's X25519, which does not report a result of all zeroes. */
#include "contender.h"

#ifdef HAS_ADX
#define jade_x25519 jade_scalarmult_curve25519_amd64_mulx
#define jade_x25519_base jade_scalarmult_curve25519_amd64_mulx_base
#else
#define jade_x25519 jade_scalarmult_curve25519_amd64_ref5
#define jade_x25519_base jade_scalarmult_curve25519_amd64_ref5_base
#endif

/* Its header would define the second again, beside the assembly. */
int jade_x25519(uint8_t *shared, const uint8_t *key, const uint8_t *peer_key);
int jade_x25519_base(uint8_t *public_key, const uint8_t *key);

static bool x25519_keygen(const struct job *job)
{
	return !jade_x25519_base(job_tag_out(job), job->key);
}

static bool x25519_agree(const struct job *job)
{
	return !jade_x25519(job_tag_out(job), job->key, job->public_key);
}

static const struct entry_point entry_points[] = { X25519_ENTRY_POINTS, {} };

const struct contender peer = {
	.name = "libjade " VARIANT_NAME,
	.entry_points = entry_points,
};
