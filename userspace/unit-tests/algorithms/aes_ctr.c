// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES in counter mode. */
#include "aes/ctr.h"
#include "aes_family.h"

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
static void advance_counter(u8 *counter, const struct sample *sample)
{
	size_t carry = DIV_ROUND_UP(sample->len, BLOCK);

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

static const struct known_answer examples[] = {
	{
		.origin = "SP 800-38A, F.5.1",
		.key = SP_800_38_KEY_128,
		.iv = EXAMPLE_COUNTER,
		.plaintext = SP_800_38_TEXT,
		.ciphertext = "874d6191b620e3261bef6864990db6ce9806f66b7970fdff"
			      "8617187bb9fffdff5ae4df3edbd5d35e5b4f09020db03eab"
			      "1e031dda2fbe03d1792170a0f3009cee",
	},
	{
		.origin = "SP 800-38A, F.5.3",
		.key = SP_800_38_KEY_192,
		.iv = EXAMPLE_COUNTER,
		.plaintext = SP_800_38_TEXT,
		.ciphertext = "1abc932417521ca24f2b0459fe7e6e0b090339ec0aa6faef"
			      "d5ccc2c6f4ce8e941e36b26bd1ebc670d1bd1d665620abf7"
			      "4f78a7f6d29809585a97daec58c6b050",
	},
	{
		.origin = "SP 800-38A, F.5.5",
		.key = SP_800_38_KEY_256,
		.iv = EXAMPLE_COUNTER,
		.plaintext = SP_800_38_TEXT,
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
	.expand_key = expand_forward_key,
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
