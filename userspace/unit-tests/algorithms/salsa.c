// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Salsa20 and XSalsa20. Here an IV is the nonce and then the 64-bit counter. */
#include <sodium.h>

#include "chacha_family.h"
#include "salsa/salsa.h"
#include "template/test.h"
#include "template/invocation.h"

static struct weft_salsa_params params_of(const struct request *request)
{
	const struct adapter *adapter = request->adapter;

	return (struct weft_salsa_params){
		.tier = request->tier,
		.variant = variant_of(adapter)->id,
		.key = request->key,
		.nonce = request->iv,
		.counter = get_unaligned_le64(request->iv +
					      adapter->alg.counter_offset),
		.len = request->len,
	};
}

static int one_shot(const struct request *request)
{
	const struct weft_salsa_params params = params_of(request);

	weft_salsa_crypt(&params, request->dst, request->src);
	return 0;
}

static void start(const struct request *request)
{
	struct weft_salsa_params params = params_of(request);

	/* A stream may finish early. Those of odd length do. */
	params.len += params.len % 2 * 700;
	weft_salsa_stream_start(request->state, &params);
}

static void update(const struct request *request, u8 *dst, const u8 *src,
		   size_t len)
{
	weft_salsa_stream_update(request->state, dst, src, len);
}

static int finish(const struct request *request)
{
	weft_salsa_stream_finish(request->state);
	return 0;
}

static void oracle_salsa20(u8 *dst, const u8 *src, size_t len, const u8 *key,
			   const u8 *iv)
{
	u64 counter = get_unaligned_le64(iv + WEFT_SALSA20_NONCE_SIZE);

	crypto_stream_salsa20_xor_ic(dst, src, len, iv, counter, key);
}

static void oracle_xsalsa20(u8 *dst, const u8 *src, size_t len, const u8 *key,
			    const u8 *iv)
{
	u64 counter = get_unaligned_le64(iv + WEFT_XSALSA20_NONCE_SIZE);

	crypto_stream_xsalsa20_xor_ic(dst, src, len, iv, counter, key);
}

/* The whole counter wraps, and HSalsa20 by itself works in place or not. */
static void check_last_blocks_and_hsalsa20(const struct subject *subject)
{
	for (u64 before = 1; before <= 20; before++) {
		struct sample *sample = sample_new(subject->adapter, 0, 1400);
		u8 right[WEFT_SALSA_KEY_SIZE], key[WEFT_SALSA_KEY_SIZE] = {};

		crypto_core_hsalsa20(right, sample->iv, sample->key, NULL);
		if (before % 2)
			memcpy(key, sample->key, sizeof(key));
		weft_salsa_derive(key, before % 2 ? key : sample->key,
				  sample->iv);
		assert_memory_equal(key, right, sizeof(key));

		sample->origin = "the last blocks of a stream";
		put_unaligned_le64(-before,
				   sample->iv + WEFT_SALSA20_NONCE_SIZE);
		variant_oracle(subject->adapter, sample);
		check_every_way(subject, sample);
	}
}

#define ZEROES_32 \
	"0000000000000000000000000000000000000000000000000000000000000000"

static const struct known_answer salsa20_examples[] = {
	{
		.origin = "Salsa20 specification",
		.key = "0102030405060708090a0b0c0d0e0f10"
		       "c9cacbcccdcecfd0d1d2d3d4d5d6d7d8",
		.iv = "65666768696a6b6c6d6e6f7071727374",
		.plaintext = ZEROES_32 ZEROES_32,
		.ciphertext = "45254427290f6bc1ff8b7a06aae9d9625990b66a1533c841"
			      "ef31de22d772287e68c507e1c5991f02664e4cb054f5f6b8"
			      "b1a0858206489577c0c384ecea67f64a",
	},
	{}
};

static const struct known_answer xsalsa20_examples[] = {
	{
		.origin = "Cryptography in NaCl",
		.key = "1b27556473e985d462cd51197a9a46c7"
		       "6009549eac6474f206c4ee0844f68389",
		.iv = "69696ee955b62b73cd62bda875fc73d6"
		      "8219e0036b7a0b370000000000000000",
		.plaintext = ZEROES_32,
		.ciphertext = "eea6a7251c1e72916d11c2cb214d3c25"
			      "2539121d8e234e652d651fa4c8cff880",
	},
	{}
};

#define SALSA_FAMILY                                                  \
	.family = WEFT_FAMILY_CHACHA, .batch_size = CHACHA_BATCH,     \
	.one_shot = one_shot, STREAM_STATE(struct weft_salsa_stream), \
	.start = start, .update = update, .finish = finish,           \
	.oracle = variant_oracle, .check_vector_files = check_keystream_files

/* It is XSalsa20 but for one step. */
ADAPTER(salsa20) = {
	SALSA_FAMILY,
	.alg.name = "salsa20",
	.derived = true,
	.known_answers = salsa20_examples,
	.check_edge_cases = check_last_blocks_and_hsalsa20,
	.variant =
		&(const struct variant){
			.id = WEFT_SALSA20,
			.oracle = oracle_salsa20,
			.vector_file = "adiantum/Salsa20_20_32.json",
		},
};

ADAPTER(xsalsa20) = {
	SALSA_FAMILY,
	.alg.name = "xsalsa20",
	.known_answers = xsalsa20_examples,
	.check_edge_cases = check_counter_wraps,
	.variant =
		&(const struct variant){
			.id = WEFT_XSALSA20,
			.oracle = oracle_xsalsa20,
			.vector_file = "adiantum/XSalsa20_20_32.json",
		},
};
