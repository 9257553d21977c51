// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * libjade leaves the instruction set to its caller, so each is built as a peer.
 * It has no AEAD.
 */
#include <chacha20_avx.h>
#include <chacha20_avx2.h>
#include <chacha20_ref.h>
#include <poly1305_avx.h>
#include <poly1305_avx2.h>
#include <poly1305_ref.h>
#include <sha256.h>
#include <sha3_256_avx2.h>
#include <sha3_256_ref.h>

#include "contender.h"

#define PASTE(name, variant, operation) jade_##name##_amd64_##variant##operation
#define JADE(name, variant, ...) PASTE(name, variant, __VA_ARGS__)

#define jade_chacha20 JADE(stream_chacha_chacha20_ietf, VARIANT, _xor)
#define jade_poly1305 JADE(onetimeauth_poly1305, VARIANT)
#define jade_sha3_256 JADE(hash_sha3_256, VARIANT)

static bool chacha20(const struct job *job)
{
	return !jade_chacha20(job->text, job->text, job->len, job_nonce(job),
			      job->key);
}

static bool poly1305(const struct job *job)
{
	return !jade_poly1305(job_tag_out(job), job->text, job->len, job->key);
}

#ifdef VARIANT_ref
static bool sha256_digest(const struct job *job)
{
	return !jade_hash_sha256_amd64_ref(job_tag_out(job), job->text,
					   job->len);
}
#endif

#ifndef VARIANT_avx
static bool sha3_256_digest(const struct job *job)
{
	return !jade_sha3_256(job_tag_out(job), job->text, job->len);
}
#endif

static const struct entry_point entry_points[] = { { OP_CHACHA20, chacha20 },
						   { OP_POLY1305, poly1305 },
#ifdef VARIANT_ref
						   { OP_SHA256, sha256_digest },
#endif
#ifndef VARIANT_avx
						   { OP_SHA3_256,
						     sha3_256_digest },
#endif
						   {} };

const struct contender peer = {
	.name = "libjade " VARIANT_NAME,
	.entry_points = entry_points,
};
