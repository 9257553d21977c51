// SPDX-License-Identifier: GPL-2.0 OR MIT
/* MD5's compression function (RFC 1321, 3.4). Its contract is in cores.h. */
#include "dispatch/core.h"
#include "md5/cores.h"

/* clang-format off */
static const u32 sines[64] = {
	0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee,
	0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
	0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be,
	0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
	0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa,
	0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
	0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed,
	0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
	0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c,
	0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
	0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05,
	0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
	0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039,
	0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
	0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1,
	0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391,
};
/* clang-format on */

/* Step i of a round takes word first + i * stride, and rotation i % 4. */
static const struct {
	u8 first, stride, rotations[4];
} rounds[4] = {
	{ 0, 1, { 7, 12, 17, 22 } },
	{ 1, 5, { 5, 9, 14, 20 } },
	{ 5, 3, { 4, 11, 16, 23 } },
	{ 0, 7, { 6, 10, 15, 21 } },
};

/* F, G, H and I. */
static __always_inline u32 mix(int round, u32 x, u32 y, u32 z)
{
	switch (round) {
	case 0:
		return (x & y) | (~x & z);
	case 1:
		return (x & z) | (y & ~z);
	case 2:
		return x ^ y ^ z;
	}
	return y ^ (x | ~z);
}

void CORE(md5_block)(u32 h[4], const u8 *block)
{
	u32 a = h[0], b = h[1], c = h[2], d = h[3];

	unrolled_for(r, 4) {
		for (unsigned int i = 0; i < 16; i++) {
			size_t k =
				(rounds[r].first + i * rounds[r].stride) % 16;
			u32 sum = a + mix(r, b, c, d) +
				  get_unaligned_le32(block + 4 * k) +
				  sines[16 * r + i];

			a = d;
			d = c;
			c = b;
			b += rol32(sum, rounds[r].rotations[i % 4]);
		}
	}
	h[0] += a;
	h[1] += b;
	h[2] += c;
	h[3] += d;
}
