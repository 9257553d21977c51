// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Linux's library of hashes, built once for each set of CPU features. */
#include <crypto/blake2b.h>
#include <crypto/blake2s.h>
#include <crypto/sha2.h>
#include <crypto/sha3.h>
#include <sys/auxv.h>

#include "contender.h"

static bool sha256_digest(const struct job *job)
{
	sha256(job->text, job->len, job_tag_out(job));
	return true;
}

/* Two at a time, as dm-verity and fs-verity hash their blocks. */
static bool sha256_many(const struct job *job)
{
	struct batch *batch = job->batch;

	for (int i = 0; i < BATCH; i += 2)
		sha256_finup_2x(NULL, batch->messages[i],
				batch->messages[i + 1], job->len,
				batch->digests + i * DIGEST_LEN,
				batch->digests + (i + 1) * DIGEST_LEN);
	return true;
}

static bool sha512_digest(const struct job *job)
{
	sha512(job->text, job->len, job_tag_out(job));
	return true;
}

static bool sha3_256_digest(const struct job *job)
{
	sha3_256(job->text, job->len, job_tag_out(job));
	return true;
}

static bool blake2s_digest(const struct job *job)
{
	blake2s(NULL, 0, job->text, job->len, job_tag_out(job), DIGEST_LEN);
	return true;
}

static bool blake2b_digest(const struct job *job)
{
	blake2b(NULL, 0, job->text, job->len, job_tag_out(job), DIGEST_LEN);
	return true;
}

static const struct entry_point entry_points[] = {
	HASH_ENTRY_POINTS, { OP_SHA256_MANY, sha256_many }, {}
};

#include "variant.h"
