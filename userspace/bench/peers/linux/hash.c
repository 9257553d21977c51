// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Linux's hashes, built once for each set of CPU features, and called as its
 * drivers call them for a message in one piece. SHA256 and SHA512 name the
 * assembly, if there is any.
 */
#include "contender.h"

#ifdef SHA2_CE
#include "arch/arm64/crypto/sha2-ce-glue.inc"
#include "arch/arm64/crypto/sha512-ce-glue.inc"
#define SHA512 sha512_ce_transform
#elif defined(SHA256)
sha256_block_fn SHA256;
sha512_block_fn SHA512;
#endif

#ifdef SHA3_CE
#include "arch/arm64/crypto/sha3-ce-glue.inc"
#else
#define sha3_update crypto_sha3_update
#define sha3_final crypto_sha3_final
#endif

static struct shash_desc desc_256 = { .tfm = &(struct crypto_shash){
					      DIGEST_LEN } };
static struct shash_desc desc_512 = { .tfm = &(struct crypto_shash){
					      SHA512_DIGEST_LEN } };

static bool sha256_digest(const struct job *job)
{
#if defined(SHA2_CE)
	sha256_ce_digest(&desc_256, job->text, job->len, job_tag_out(job));
#elif defined(SHA256)
	sha256_base_init(&desc_256);
	sha256_base_do_update(&desc_256, job->text, job->len, SHA256);
	sha256_base_do_finalize(&desc_256, SHA256);
	sha256_base_finish(&desc_256, job_tag_out(job));
#else
	sha256(job->text, job->len, job_tag_out(job));
#endif
	return true;
}

static bool sha512_digest(const struct job *job)
{
	sha512_base_init(&desc_512);
#ifdef SHA512
	sha512_base_do_update(&desc_512, job->text, job->len, SHA512);
	sha512_base_do_finalize(&desc_512, SHA512);
	sha512_base_finish(&desc_512, job_tag_out(job));
#else
	crypto_sha512_finup(&desc_512, job->text, job->len, job_tag_out(job));
#endif
	return true;
}

static bool sha3_256_digest(const struct job *job)
{
	crypto_sha3_init(&desc_256);
	sha3_update(&desc_256, job->text, job->len);
	sha3_final(&desc_256, job_tag_out(job));
	return true;
}

static bool blake2s_digest(const struct job *job)
{
	blake2s(job_tag_out(job), job->text, NULL, DIGEST_LEN, job->len, 0);
	return true;
}

static bool blake2b_digest(const struct job *job)
{
	struct blake2b_state *state = shash_desc_ctx(&desc_256);

	__blake2b_init(state, DIGEST_LEN, NULL, 0);
	__blake2b_update(state, job->text, job->len, blake2b_compress_generic);
	__blake2b_final(state, job_tag_out(job), blake2b_compress_generic);
	return true;
}

static const struct entry_point entry_points[] = { HASH_ENTRY_POINTS, {} };

#include "variant.h"
