/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* SHA-1's compression function (FIPS 180-4), in general registers. */
#ifndef WEFT_SHA1_SCALAR_H
#define WEFT_SHA1_SCALAR_H

#include "dispatch/core.h"
#include "sha1/constants.h"
#include "sha1/parameters.h"

/* Ch, Parity, Maj and Parity. */
static __always_inline u32 mix(int stage, u32 x, u32 y, u32 z)
{
	switch (stage) {
	case 0:
		return (x & y) ^ (~x & z);
	case 2:
		return (x & y) ^ (x & z) ^ (y & z);
	}
	return x ^ y ^ z;
}

static __always_inline u32 next_word(const u32 w[16], size_t t)
{
	u32 mixed = w[(t - 3) % 16] ^ w[(t - 8) % 16] ^ w[(t - 14) % 16] ^
		    w[(t - 16) % 16];

	return rol32(mixed, 1);
}

static __always_inline void compress_block(u32 h[5], const u8 *block)
{
	u32 a = h[0], b = h[1], c = h[2], d = h[3], e = h[4];
	u32 w[16];

	for (size_t t = 0; t < 16; t++)
		w[t] = get_unaligned_be32(block + 4 * t);

	unrolled_for(stage, 4) {
		for (size_t t = 20 * stage; t < 20 * stage + 20; t++) {
			u32 sum;

			if (t >= 16)
				w[t % 16] = next_word(w, t);
			sum = rol32(a, 5) + mix(stage, b, c, d) + e +
			      sha1_constants[stage] + w[t % 16];
			e = d;
			d = c;
			c = rol32(b, 30);
			b = a;
			a = sum;
		}
	}
	h[0] += a;
	h[1] += b;
	h[2] += c;
	h[3] += d;
	h[4] += e;
}

static __always_inline void compress_blocks(SHA1_PARAMETERS)
{
	size_t at = 0;

	unrolled_for(i, 5)
		h[i] = from[i];
	do {
		compress_block(h, blocks + at);
		at += BLOCK_BYTES;
	} while (at != len);
}

#endif /* WEFT_SHA1_SCALAR_H */
