// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Salsa20 and XSalsa20 a byte at a time, since the kernel has neither. */

#include <linux/bitops.h>
#include <linux/string.h>

#include "reference.h"

static void load_words(u32 *words, const u8 *bytes, int count)
{
	memcpy(words, bytes, count * sizeof(u32));
	le32_to_cpu_array(words, count);
}

/* Each round works down the columns from the diagonal, and then transposes. */
static void permute(u32 x[16])
{
	static const int rotations[] = { 7, 9, 13, 18 };

	for (int round = 0; round < 20; round++) {
		for (int top = 0; top < 16; top += 5)
			for (int step = 0; step < 4; step++) {
				int at = top + 4 * step;

				x[(at + 4) % 16] ^=
					rol32(x[at % 16] + x[(at + 12) % 16],
					      rotations[step]);
			}
		for (int row = 1; row < 4; row++)
			for (int column = 0; column < row; column++)
				swap(x[4 * row + column], x[4 * column + row]);
	}
}

static void set_key(u32 input[16], const u32 key[8])
{
	for (int i = 0; i < 4; i++) {
		load_words(&input[5 * i], &"expand 32-byte k"[4 * i], 1);
		input[1 + i] = key[i];
		input[11 + i] = key[4 + i];
	}
}

/* The IV is the nonce, and then the 64-bit little-endian counter. */
static int plain_salsa(struct subject *subject, struct test_request *req)
{
	const u8 *src = sg_virt(req->src);
	u8 *dst = sg_virt(req->dst);
	u32 key[8], input[16], x[16];

	load_words(key, req->key, 8);
	set_key(input, key);
	load_words(input + 6, req->iv, 4);
	if (subject->alg->iv_size > 16) {
		permute(input);
		for (int i = 0; i < 4; i++) {
			key[i] = input[5 * i];
			key[4 + i] = input[6 + i];
		}
		set_key(input, key);
		load_words(input + 6, req->iv + 16, 4);
	}

	for (size_t at = 0; at < req->len; at++) {
		int word = at / 4 % 16;

		if (at % 64 == 0) {
			if (at && !++input[8])
				input[9]++;
			memcpy(x, input, sizeof(x));
			permute(x);
		}
		dst[at] = src[at] ^ (x[word] + input[word]) >> 8 * (at % 4);
	}
	return 0;
}

ROWS_OF(reference) = {
	{ "salsa20", plain_salsa },
	{ "xsalsa20", plain_salsa },
};
