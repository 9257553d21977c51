// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The Gimli permutation. */
#include "gimli/gimli.h"
#include "algorithms.h"

#define STATE_SIZE (WEFT_GIMLI_WORDS * sizeof(u32))

/* The state is words, and a sample holds them little-endian. Its own inverse. */
static void reorder_words(void *state)
{
	for (u8 *word = state; word < (u8 *)state + STATE_SIZE; word += 4) {
		u32 value = get_unaligned_le32(word);

		memcpy(word, &value, sizeof(value));
	}
}

static int one_shot(const struct request *request)
{
	memmove(request->dst, request->src, STATE_SIZE);
	reorder_words(request->dst);
	weft_gimli_permute(request->tier, (u32 *)request->dst);
	reorder_words(request->dst);
	return 0;
}

/* From the specification, since no library of Debian's exports it. */
static void oracle(const struct adapter *adapter, struct sample *sample)
{
	u32 s[3][4];

	memcpy(s, sample->plaintext, sizeof(s));
	reorder_words(s);
	for (u32 round = 24; round; round--) {
		for (size_t j = 0; j < 4; j++) {
			u32 x = rol32(s[0][j], 24), y = rol32(s[1][j], 9);
			u32 z = s[2][j];

			s[2][j] = x ^ z << 1 ^ (y & z) << 2;
			s[1][j] = y ^ x ^ (x | z) << 1;
			s[0][j] = z ^ y ^ (x & y) << 3;
		}
		if (round % 4 == 0) {
			swap(s[0][0], s[0][1]);
			swap(s[0][2], s[0][3]);
			s[0][0] ^= 0x9e377900 ^ round;
		} else if (round % 4 == 2) {
			swap(s[0][0], s[0][2]);
			swap(s[0][1], s[0][3]);
		}
	}
	reorder_words(s);
	memcpy(sample->ciphertext, s, sizeof(s));
}

static const struct known_answer examples[] = {
	{
		.origin = "the example of Gimli's authors",
		.plaintext = "00000000ba79379e7af36e3c466da6da24e7dd781a611517"
			     "2edb4cb566558453c8cfbbf15a4af38f22c52a2e264062cc",
		.ciphertext =
			"5ac811ba19d1ba9180e80c38682c4cd2eaffce3e1c927a27"
			"bda0734fd89c5adaf073b684f72fe53449ef2b9ed6b81bf4",
	},
	{}
};

ADAPTER(gimli) = {
	.alg.name = "gimli",
	.family = WEFT_FAMILY_GIMLI,
	.alignment = __alignof__(u32),
	.always_simd = true,
	.one_shot = one_shot,
	.oracle = oracle,
	.known_answers = examples,
};
