// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES in counter mode. */
#include "aes/ctr.h"
#include "aes_family.h"

static void expand_key(const struct request *request)
{
	weft_aes_expand_key(request->tier, request->expanded_key, NULL,
			    request->key, request->key_len);
}

static int one_shot(const struct request *request)
{
	weft_ctr_crypt(request->tier, request->expanded_key, request->iv,
		       request->dst, request->src, request->len);
	return 0;
}

static void start(const struct request *request)
{
	weft_ctr_stream_start(request->state, request->tier,
			      request->expanded_key, request->iv);
}

static void update(const struct request *request, u8 *dst, const u8 *src,
		   size_t len)
{
	weft_ctr_stream_update(request->state, dst, src, len);
}

static int finish(const struct request *request)
{
	weft_ctr_stream_finish(request->state);
	return 0;
}

/* A partial block uses up its count too. */
static void advance_counter(u8 *counter, size_t len)
{
	size_t carry = DIV_ROUND_UP(len, BLOCK);

	for (int i = BLOCK - 1; i >= 0; i--) {
		carry += counter[i];
		counter[i] = carry;
		carry >>= 8;
	}
}

/* The counter carries out of its low @bits after @before blocks, at least 1. */
static void check_carry(const struct subject *subject, size_t bits, u32 before,
			size_t len)
{
	struct sample *sample = sample_new(subject->adapter, 0, len);
	u8 *end = sample->iv + BLOCK;
	u32 count = -before;

	sample->origin = "counter about to carry";
	/* Bit 31 is where a signed count would wrap. */
	if (bits == 31)
		count -= 1U << 31;
	memset(end - bits / 8, 0xff, bits / 8);
	put_unaligned_be32(count, end - sizeof(count));
	oracle_aes_ctr(subject->adapter, sample);
	check_every_way(subject, sample);
}

static void check_carries_out_of(const struct subject *subject, size_t bits)
{
	const u32 group = GROUP / BLOCK, section = WEFT_SECTION_BYTES / BLOCK;

	/*
	 * After each block of each length, the last included: there the carry
	 * shows only in the counter that is written back.
	 */
	for (u32 blocks = 1; blocks <= by_effort(1, 2, 4) * group + 2; blocks++)
		for (u32 before = 1; before <= blocks; before++)
			check_carry(subject, bits, before,
				    BLOCK * blocks -
					    random_below(2) *
						    random_below(BLOCK));

	/* On either side of the end of a section. */
	for (u32 before = section - group; before <= section + group;
	     before += stride())
		check_carry(subject, bits, before,
			    WEFT_SECTION_BYTES + 2 * GROUP +
				    random_below(GROUP));
}

static void check_carries(const struct subject *subject)
{
	for_each_size(bits, SIZES(31, 32, 64, 96, 128))
		check_carries_out_of(subject, *bits);
}

#define EXAMPLE_COUNTER "f0f1f2f3f4f5f6f7f8f9fafbfcfdfeff"
#define EXAMPLE_PLAINTEXT                                  \
	"6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c" \
	"9eb76fac45af8e5130c81c46a35ce411e5fbc1191a0a52ef" \
	"f69f2445df4f9b17ad2b417be66c3710"

static const struct known_answer examples[] = {
	{
		.origin = "SP 800-38A, F.5.1",
		.key = "2b7e151628aed2a6abf7158809cf4f3c",
		.iv = EXAMPLE_COUNTER,
		.plaintext = EXAMPLE_PLAINTEXT,
		.ciphertext = "874d6191b620e3261bef6864990db6ce9806f66b7970fdff"
			      "8617187bb9fffdff5ae4df3edbd5d35e5b4f09020db03eab"
			      "1e031dda2fbe03d1792170a0f3009cee",
	},
	{
		.origin = "SP 800-38A, F.5.3",
		.key = "8e73b0f7da0e6452c810f32b809079e5"
		       "62f8ead2522c6b7b",
		.iv = EXAMPLE_COUNTER,
		.plaintext = EXAMPLE_PLAINTEXT,
		.ciphertext = "1abc932417521ca24f2b0459fe7e6e0b090339ec0aa6faef"
			      "d5ccc2c6f4ce8e941e36b26bd1ebc670d1bd1d665620abf7"
			      "4f78a7f6d29809585a97daec58c6b050",
	},
	{
		.origin = "SP 800-38A, F.5.5",
		.key = "603deb1015ca71be2b73aef0857d7781"
		       "1f352c073b6108d72d9810a30914dff4",
		.iv = EXAMPLE_COUNTER,
		.plaintext = EXAMPLE_PLAINTEXT,
		.ciphertext = "601ec313775789a5b7a7f504bbf3d228f443e3ca4d62b59a"
			      "ca84e990cacaf5c52b0930daa23de94ce87017ba2d84988d"
			      "dfc9c58db67aada613c2dd08457941a6",
	},
	{}
};

ADAPTER(aes_ctr) = {
	.name = "aes-ctr",
	.alg.name = "ctr-aes",
	.family = WEFT_FAMILY_CTR,
	.batch_size = GROUP,
	.always_simd = true,
	EXPANDED_KEY(struct weft_aes_schedule),
	.expand_key = expand_key,
	.one_shot = one_shot,
	STREAM_STATE(struct weft_ctr_stream),
	.piece_unit = BLOCK,
	.start = start,
	.update = update,
	.finish = finish,
	.oracle = oracle_aes_ctr,
	.advance_iv = advance_counter,
	.known_answers = examples,
	.check_edge_cases = check_carries,
};
