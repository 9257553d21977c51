/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* SHA-2 in OpenSSL and AWS-LC, whose one-shot calls do more than these. */
#include <openssl/sha.h>

static bool sha256_digest(const struct job *job)
{
	SHA256_CTX ctx;

	return SHA256_Init(&ctx) && SHA256_Update(&ctx, job->text, job->len) &&
	       SHA256_Final(job_tag_out(job), &ctx);
}

static bool sha512_digest(const struct job *job)
{
	SHA512_CTX ctx;

	return SHA512_Init(&ctx) && SHA512_Update(&ctx, job->text, job->len) &&
	       SHA512_Final(job_tag_out(job), &ctx);
}
