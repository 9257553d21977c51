// SPDX-License-Identifier: GPL-2.0 OR MIT
/* HACL* leaves the choice of vector width to its caller, so each is timed. */
#include "contender.h"

/*
 * The crate builds the widths that this CPU has. The prototypes are given here
 * because HACL*'s own have no const.
 */
#define DEFINE_WIDTH(width, chacha20_encrypt, simd)                           \
	void chacha20_encrypt(uint32_t len, uint8_t *out, const uint8_t *in,  \
			      const uint8_t *key, const uint8_t *nonce,       \
			      uint32_t counter);                              \
	void Hacl_MAC_Poly1305##simd##_mac(uint8_t *tag, const uint8_t *in,   \
					   uint32_t len, const uint8_t *key); \
	void Hacl_AEAD_Chacha20Poly1305##simd##_encrypt(                      \
		uint8_t *out, uint8_t *tag, const uint8_t *in, uint32_t len,  \
		const uint8_t *ad, uint32_t ad_len, const uint8_t *key,       \
		const uint8_t *nonce);                                        \
	uint32_t Hacl_AEAD_Chacha20Poly1305##simd##_decrypt(                  \
		uint8_t *out, const uint8_t *in, uint32_t len,                \
		const uint8_t *ad, uint32_t ad_len, const uint8_t *key,       \
		const uint8_t *nonce, const uint8_t *tag);                    \
                                                                              \
	static bool chacha20_##width(const struct job *job)                   \
	{                                                                     \
		chacha20_encrypt(job->len, job->text, job->text, job->key,    \
				 job_nonce(job), 0);                          \
		return true;                                                  \
	}                                                                     \
                                                                              \
	static bool poly1305_##width(const struct job *job)                   \
	{                                                                     \
		Hacl_MAC_Poly1305##simd##_mac(job_tag_out(job), job->text,    \
					      job->len, job->key);            \
		return true;                                                  \
	}                                                                     \
                                                                              \
	static bool seal_##width(const struct job *job)                       \
	{                                                                     \
		Hacl_AEAD_Chacha20Poly1305##simd##_encrypt(                   \
			job->text, job_tag_out(job), job->text, job->len,     \
			job->ad, AD_SIZE, job->key, job_nonce(job));          \
		return true;                                                  \
	}                                                                     \
                                                                              \
	static bool open_##width(const struct job *job)                       \
	{                                                                     \
		return !Hacl_AEAD_Chacha20Poly1305##simd##_decrypt(           \
			job->text, job->text, job->len, job->ad, AD_SIZE,     \
			job->key, job_nonce(job), job->tag);                  \
	}

#define WIDTH_ROWS(width)                                     \
	{ CASE_CHACHA20, chacha20_##width },                  \
		{ CASE_POLY1305, poly1305_##width },          \
		{ CASE_CHACHA20POLY1305_SEAL, seal_##width }, \
	{                                                     \
		CASE_CHACHA20POLY1305_OPEN, open_##width      \
	}

DEFINE_WIDTH(32, Hacl_Chacha20_chacha20_encrypt, )
#if defined(__AVX__) || defined(__ARM_NEON)
#define HAVE_128
DEFINE_WIDTH(128, Hacl_Chacha20_Vec128_chacha20_encrypt_128, _Simd128)
#endif
#ifdef __AVX2__
DEFINE_WIDTH(256, Hacl_Chacha20_Vec256_chacha20_encrypt_256, _Simd256)
#endif

static const struct entry_point entry_points[] = { WIDTH_ROWS(32),
#ifdef HAVE_128
						   WIDTH_ROWS(128),
#endif
#ifdef __AVX2__
						   WIDTH_ROWS(256),
#endif
						   {} };

const struct contender peer = {
	.name = "HACL*",
	.entry_points = entry_points,
};
