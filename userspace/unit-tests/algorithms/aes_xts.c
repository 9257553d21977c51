// SPDX-License-Identifier: GPL-2.0 OR MIT
/* XTS-AES. */
#include "aes/xts.h"
#include "aes_family.h"

static void expand_key(const struct request *request)
{
	weft_xts_expand_key(request->tier, request->expanded_key, request->key,
			    request->key_len);
}

static int one_shot(const struct request *request)
{
	if (request->direction == INVERSE)
		weft_xts_decrypt(request->tier, request->expanded_key,
				 request->iv, request->dst, request->src,
				 request->len);
	else
		weft_xts_encrypt(request->tier, request->expanded_key,
				 request->iv, request->dst, request->src,
				 request->len);
	return 0;
}

static void start(const struct request *request)
{
	weft_xts_stream_start(request->state, request->tier,
			      request->expanded_key,
			      request->direction == INVERSE, request->iv);
}

static void update(const struct request *request, u8 *dst, const u8 *src,
		   size_t len)
{
	weft_xts_stream_update(request->state, dst, src, len);
}

static int finish(const struct request *request)
{
	weft_xts_stream_finish(request->state);
	return 0;
}

/* The first tweak, once encrypted, has ones in bits @from to @to - 1. */
static void check_ones(const struct subject *subject, size_t from, size_t to,
		       size_t len)
{
	struct sample *sample = sample_new(subject->adapter, 0, len);
	u8 tweak[BLOCK] = {};

	sample->origin = "a run of ones in the tweak";
	for (size_t bit = from; bit < to; bit++)
		tweak[bit / 8] |= 1 << bit % 8;
	steer_xts_tweak(sample, tweak);
	oracle_aes_xts(subject->adapter, sample);
	check_every_way(subject, sample);
}

/* Every step from one tweak to the next carries, or none does, or just one. */
static void check_tweaks(const struct subject *subject)
{
	const size_t bits = 8 * BLOCK;

	for (size_t len = BLOCK; len <= 2 * GROUP + BLOCK; len += stride())
		check_ones(subject, 0, bits, len);
	check_ones(subject, 0, bits, 2 * WEFT_SECTION_BYTES + 1);

	for (size_t bit = 0; bit < bits; bit += stride()) {
		size_t len = 2 * GROUP + random_below(GROUP);

		check_ones(subject, 0, bit, len);
		check_ones(subject, bit, bits, len);
		/* Long enough for the one bit to leave at the top. */
		check_ones(subject, bit, bit + 1, BLOCK * (bits - bit) + len);
	}
}

#define BYTES_IN_ORDER                                     \
	"000102030405060708090a0b0c0d0e0f1011121314151617" \
	"18191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f" \
	"303132333435363738393a3b3c3d3e3f4041424344454647" \
	"48494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f" \
	"606162636465666768696a6b6c6d6e6f7071727374757677" \
	"78797a7b7c7d7e7f808182838485868788898a8b8c8d8e8f" \
	"909192939495969798999a9b9c9d9e9fa0a1a2a3a4a5a6a7" \
	"a8a9aaabacadaeafb0b1b2b3b4b5b6b7b8b9babbbcbdbebf" \
	"c0c1c2c3c4c5c6c7c8c9cacbcccdcecfd0d1d2d3d4d5d6d7" \
	"d8d9dadbdcdddedfe0e1e2e3e4e5e6e7e8e9eaebecedeeef" \
	"f0f1f2f3f4f5f6f7f8f9fafbfcfdfeff"

static const struct known_answer examples[] = {
	{
		.origin = "IEEE 1619, vector 1",
		.key = "00000000000000000000000000000000"
		       "00000000000000000000000000000000",
		.iv = "00000000000000000000000000000000",
		.plaintext = "00000000000000000000000000000000"
			     "00000000000000000000000000000000",
		.ciphertext = "917cf69ebd68b2ec9b9fe9a3eadda692"
			      "cd43d2f59598ed858c02c2652fbf922e",
	},
	{
		.origin = "IEEE 1619, vector 2",
		.key = "11111111111111111111111111111111"
		       "22222222222222222222222222222222",
		.iv = "33333333330000000000000000000000",
		.plaintext = "44444444444444444444444444444444"
			     "44444444444444444444444444444444",
		.ciphertext = "c454185e6a16936e39334038acef838b"
			      "fb186fff7480adc4289382ecd6d394f0",
	},
	{
		.origin = "IEEE 1619, vector 3",
		.key = "fffefdfcfbfaf9f8f7f6f5f4f3f2f1f0"
		       "22222222222222222222222222222222",
		.iv = "33333333330000000000000000000000",
		.plaintext = "44444444444444444444444444444444"
			     "44444444444444444444444444444444",
		.ciphertext = "af85336b597afc1a900b2eb21ec949d2"
			      "92df4c047e0b21532186a5971a227a89",
	},
	{
		.origin = "IEEE 1619, vector 4",
		.key = "27182818284590452353602874713526"
		       "31415926535897932384626433832795",
		.iv = "00000000000000000000000000000000",
		.plaintext = BYTES_IN_ORDER BYTES_IN_ORDER,
		.ciphertext = "27a7479befa1d476489f308cd4cfa6e2a96e4bbe3208ff25"
			      "287dd3819616e89cc78cf7f5e543445f8333d8fa7f560000"
			      "05279fa5d8b5e4ad40e736ddb4d35412328063fd2aab53e5"
			      "ea1e0a9f332500a5df9487d07a5c92cc512c8866c7e860ce"
			      "93fdf166a24912b422976146ae20ce846bb7dc9ba94a767a"
			      "aef20c0d61ad02655ea92dc4c4e41a8952c651d33174be51"
			      "a10c421110e6d81588ede82103a252d8a750e8768defffed"
			      "9122810aaeb99f9172af82b604dc4b8e51bcb08235a6f434"
			      "1332e4ca60482a4ba1a03b3e65008fc5da76b70bf1690db4"
			      "eae29c5f1badd03c5ccf2a55d705ddcd86d449511ceb7ec3"
			      "0bf12b1fa35b913f9f747a8afd1b130e94bff94effd01a91"
			      "735ca1726acd0b197c4e5b03393697e126826fb6bbde8ecc"
			      "1e08298516e2c9ed03ff3c1b7860f6de76d4cecd94c81198"
			      "55ef5297ca67e9f3e7ff72b1e99785ca0a7e7720c5b36dc6"
			      "d72cac9574c8cbbc2f801e23e56fd344b07f22154beba0f0"
			      "8ce8891e643ed995c94d9a69c9f1b5f499027a78572aeebd"
			      "74d20cc39881c213ee770b1010e4bea718846977ae119f7a"
			      "023ab58cca0ad752afe656bb3c17256a9f6e9bf19fdd5a38"
			      "fc82bbe872c5539edb609ef4f79c203ebb140f2e583cb2ad"
			      "15b4aa5b655016a8449277dbd477ef2c8d6c017db738b18d"
			      "eb4a427d1923ce3ff262735779a418f20a282df920147bea"
			      "be421ee5319d0568",
	},
	{
		.origin = "IEEE 1619, vector 10",
		.key = "271828182845904523536028747135266249775724709369"
		       "995957496696762731415926535897932384626433832795"
		       "02884197169399375105820974944592",
		.iv = "ff000000000000000000000000000000",
		.plaintext = BYTES_IN_ORDER BYTES_IN_ORDER,
		.ciphertext = "1c3b3a102f770386e4836c99e370cf9bea00803f5e482357"
			      "a4ae12d414a3e63b5d31e276f8fe4a8d66b317f9ac683f44"
			      "680a86ac35adfc3345befecb4bb188fd5776926c49a3095e"
			      "b108fd1098baec70aaa66999a72a82f27d848b21d4a741b0"
			      "c5cd4d5fff9dac89aeba122961d03a757123e9870f8acf10"
			      "00020887891429ca2a3e7a7d7df7b10355165c8b9a6d0a7d"
			      "e8b062c4500dc4cd120c0f7418dae3d0b5781c34803fa754"
			      "21c790dfe1de1834f280d7667b327f6c8cd7557e12ac3a0f"
			      "93ec05c52e0493ef31a12d3d9260f79a289d6a379bc70c50"
			      "841473d1a8cc81ec583e9645e07b8d9670655ba5bbcfecc6"
			      "dc3966380ad8fecb17b6ba02469a020a84e18e8f84252070"
			      "c13e9f1f289be54fbc481457778f616015e1327a02b140f1"
			      "505eb309326d68378f8374595c849d84f4c333ec44238851"
			      "43cb47bd71c5edae9be69a2ffeceb1bec9de244fbe15992b"
			      "11b77c040f12bd8f6a975a44a0f90c29a9abc3d4d8939272"
			      "84c58754cce294529f8614dcd2aba991925fedc4ae74ffac"
			      "6e333b93eb4aff0479da9a410e4450e0dd7ae4c6e2910900"
			      "575da401fc07059f645e8b7e9bfdef33943054ff84011493"
			      "c27b3429eaedb4ed5376441a77ed43851ad77f16f541dfd2"
			      "69d50d6a5f14fb0aab1cbb4c1550be97f7ab4066193c4caa"
			      "773dad38014bd2092fa755c824bb5e54c4f36ffda9fcea70"
			      "b9c6e693e148c151",
	},
	{
		.origin = "IEEE 1619, vector 15",
		.key = "fffefdfcfbfaf9f8f7f6f5f4f3f2f1f0"
		       "bfbebdbcbbbab9b8b7b6b5b4b3b2b1b0",
		.iv = "9a785634120000000000000000000000",
		.plaintext = "000102030405060708090a0b0c0d0e0f"
			     "10",
		.ciphertext = "6c1625db4671522d3d7599601de7ca09"
			      "ed",
	},
	{
		.origin = "IEEE 1619, vector 16",
		.key = "fffefdfcfbfaf9f8f7f6f5f4f3f2f1f0"
		       "bfbebdbcbbbab9b8b7b6b5b4b3b2b1b0",
		.iv = "9a785634120000000000000000000000",
		.plaintext = "000102030405060708090a0b0c0d0e0f"
			     "1011",
		.ciphertext = "d069444b7a7e0cab09e24447d24deb1f"
			      "edbf",
	},
	{
		.origin = "IEEE 1619, vector 17",
		.key = "fffefdfcfbfaf9f8f7f6f5f4f3f2f1f0"
		       "bfbebdbcbbbab9b8b7b6b5b4b3b2b1b0",
		.iv = "9a785634120000000000000000000000",
		.plaintext = "000102030405060708090a0b0c0d0e0f"
			     "101112",
		.ciphertext = "e5df1351c0544ba1350b3363cd8ef4be"
			      "edbf9d",
	},
	{
		.origin = "IEEE 1619, vector 18",
		.key = "fffefdfcfbfaf9f8f7f6f5f4f3f2f1f0"
		       "bfbebdbcbbbab9b8b7b6b5b4b3b2b1b0",
		.iv = "9a785634120000000000000000000000",
		.plaintext = "000102030405060708090a0b0c0d0e0f"
			     "10111213",
		.ciphertext = "9d84c813f719aa2c7be3f66171c7c5c2"
			      "edbf9dac",
	},
	{}
};

ADAPTER(aes_xts) = {
	.name = "aes-xts",
	.alg.name = "xts-aes",
	.family = WEFT_FAMILY_XTS,
	.batch_size = GROUP,
	.invertible = true,
	.always_simd = true,
	EXPANDED_KEY(struct weft_aes_xts_key),
	.expand_key = expand_key,
	.one_shot = one_shot,
	STREAM_STATE(struct weft_xts_stream),
	.piece_unit = BLOCK,
	.steals = true,
	.start = start,
	.update = update,
	.finish = finish,
	.oracle = oracle_aes_xts,
	.known_answers = examples,
	.check_edge_cases = check_tweaks,
};
