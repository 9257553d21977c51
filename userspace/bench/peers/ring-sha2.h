/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* SHA-2 straight on ring's assembly, which is chosen as ring chooses it. */
#include <endian.h>
#include <string.h>
#include <sys/auxv.h>

#define RING(hash, isa) ring_core_0_17_14__##hash##_block_data_order_##isa
#define MAX_BLOCK_LEN 128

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

/* SHA-256 starts from the upper halves of these. */
static const uint64_t sha512_iv[8] = {
	0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b,
	0xa54ff53a5f1d36f1, 0x510e527fade682d1, 0x9b05688c2b3e6c1f,
	0x1f83d9abfb41bd6b, 0x5be0cd19137e2179,
};

static __always_inline void absorb(const struct job *job, void *state,
				   compress_function *compress,
				   size_t block_len)
{
	size_t rest = job->len % block_len, length_field = block_len / 8;
	size_t blocks = rest < block_len - length_field ? 1 : 2;
	uint64_t bits = htobe64(8 * job->len);
	uint8_t last[2 * MAX_BLOCK_LEN];

	if (job->len >= block_len)
		compress(state, job->text, job->len / block_len);
	memset(last, 0, blocks * block_len);
	memcpy(last, job->text + job->len - rest, rest);
	last[rest] = 0x80;
	memcpy(last + blocks * block_len - sizeof(bits), &bits, sizeof(bits));
	compress(state, last, blocks);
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
