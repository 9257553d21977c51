/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* SHA-2 straight on ring's assembly, which is chosen as ring chooses it. */
#include <sys/auxv.h>

#include "sha2-framing.h"

#define RING(hash, isa) ring_core_0_17_14__##hash##_block_data_order_##isa

typedef void compress_function(void *state, const uint8_t *data, size_t blocks);

#define DECLARE(isa) compress_function RING(sha256, isa), RING(sha512, isa)

/* Not all of these exist. */
DECLARE(hw);
DECLARE(avx);
DECLARE(ssse3);
DECLARE(nohw);

static compress_function *sha256_blocks = RING(sha256, nohw);
static compress_function *sha512_blocks = RING(sha512, nohw);

static void choose_sha2(void)
{
#ifdef __x86_64__
	if (__builtin_cpu_supports("ssse3"))
		sha256_blocks = RING(sha256, ssse3);
	if (__builtin_cpu_supports("avx") && __builtin_cpu_is("intel")) {
		sha256_blocks = RING(sha256, avx);
		sha512_blocks = RING(sha512, avx);
	}
	if (__builtin_cpu_supports("sha"))
		sha256_blocks = RING(sha256, hw);
#else
	if (getauxval(AT_HWCAP) & HWCAP_SHA2)
		sha256_blocks = RING(sha256, hw);
	if (getauxval(AT_HWCAP) & HWCAP_SHA512)
		sha512_blocks = RING(sha512, hw);
#endif
}

static __always_inline void absorb(const struct job *job, void *state,
				   compress_function *compress,
				   size_t block_len)
{
	uint8_t last[2 * MAX_BLOCK_LEN];

	if (job->len >= block_len)
		compress(state, job->text, job->len / block_len);
	compress(state, last, sha2_pad(last, job->text, job->len, block_len));
}

static bool sha256_digest(const struct job *job)
{
	uint32_t state[8];

	for (int i = 0; i < 8; i++)
		state[i] = sha512_iv[i] >> 32;
	absorb(job, state, sha256_blocks, 2 * sizeof(state));
	for (int i = 0; i < 8; i++)
		state[i] = htobe32(state[i]);
	memcpy(job_tag_out(job), state, sizeof(state));
	return true;
}

static bool sha512_digest(const struct job *job)
{
	uint64_t state[8];

	memcpy(state, sha512_iv, sizeof(state));
	absorb(job, state, sha512_blocks, 2 * sizeof(state));
	for (int i = 0; i < 8; i++)
		state[i] = htobe64(state[i]);
	memcpy(job_tag_out(job), state, sizeof(state));
	return true;
}
