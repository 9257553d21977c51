// SPDX-License-Identifier: GPL-2.0 OR MIT
/* libjade leaves the choice of instruction set to its caller, so each is timed. */
#include "contender.h"

/* The crate builds those that this CPU has, and no AEAD. */
#define DEFINE_ISA(isa)                                                     \
	int jade_stream_chacha_chacha20_ietf_amd64_##isa##_xor(             \
		uint8_t *out, const uint8_t *in, uint64_t len,              \
		const uint8_t *nonce, const uint8_t *key);                  \
	int jade_onetimeauth_poly1305_amd64_##isa(uint8_t *tag,             \
						  const uint8_t *in,        \
						  uint64_t len,             \
						  const uint8_t *key);      \
                                                                            \
	static bool chacha20_##isa(const struct job *job)                   \
	{                                                                   \
		return !jade_stream_chacha_chacha20_ietf_amd64_##isa##_xor( \
			job->text, job->text, job->len, job_nonce(job),     \
			job->key);                                          \
	}                                                                   \
                                                                            \
	static bool poly1305_##isa(const struct job *job)                   \
	{                                                                   \
		return !jade_onetimeauth_poly1305_amd64_##isa(              \
			job_tag_out(job), job->text, job->len, job->key);   \
	}

DEFINE_ISA(ref)
#ifdef __AVX__
DEFINE_ISA(avx)
#endif
#ifdef __AVX2__
DEFINE_ISA(avx2)
#endif

static const struct entry_point entry_points[] = {
	{ CASE_CHACHA20, chacha20_ref },
	{ CASE_POLY1305, poly1305_ref },
#ifdef __AVX__
	{ CASE_CHACHA20, chacha20_avx },
	{ CASE_POLY1305, poly1305_avx },
#endif
#ifdef __AVX2__
	{ CASE_CHACHA20, chacha20_avx2 },
	{ CASE_POLY1305, poly1305_avx2 },
#endif
	{}
};

const struct contender peer = {
	.name = "libjade",
	.entry_points = entry_points,
};
