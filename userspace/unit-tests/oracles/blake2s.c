// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "blake2s.h"

#define BLOCK 64

static const u32 iv[8] = { 0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
			   0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19 };

/* A round's order of the message's words, a hexadecimal digit for each. */
static const u64 sigma[10] = {
	0x0123456789abcdef, 0xea489fd61c02b753, 0xb8c052fdae367194,
	0x7931dcbe265a40f8, 0x905724afe1bc683d, 0x2c6a0b834d75fe19,
	0xc51fed4a0763928b, 0xdb7ec13950f4862a, 0x6fe9b308c2d714a5,
	0xa2847615fb9e3cd0,
};

static void half_mix(u32 *a, u32 *b, u32 *c, u32 *d, u32 word, bool second)
{
	*a += *b + word;
	*d = rol32(*d ^ *a, 32 - (second ? 8 : 16));
	*c += *d;
	*b = rol32(*b ^ *c, 32 - (second ? 7 : 12));
}

static void compress(u32 h[8], const u8 *bytes, size_t len, u64 count,
		     bool last)
{
	u8 block[BLOCK] = {};
	u32 v[16];

	memcpy(block, bytes, len);
	memcpy(v, h, sizeof(iv));
	memcpy(v + 8, iv, sizeof(iv));
	v[12] ^= count;
	v[13] ^= count >> 32;
	v[14] ^= -(u32)last;

	for (size_t round = 0; round < ARRAY_SIZE(sigma); round++) {
		for (size_t i = 0; i < 16; i++) {
			size_t word = sigma[round] >> (60 - 4 * i) & 15;
			size_t column = i / 2 % 4, slant = i / 8;

			half_mix(&v[column], &v[4 + (column + slant) % 4],
				 &v[8 + (column + 2 * slant) % 4],
				 &v[12 + (column + 3 * slant) % 4],
				 get_unaligned_le32(block + 4 * word), i % 2);
		}
	}
	for (size_t i = 0; i < 8; i++)
		h[i] ^= v[i] ^ v[8 + i];
}

void oracle_blake2s(u8 *digest, size_t digest_len, const u8 *data, size_t len,
		    const u8 *key, size_t key_len)
{
	size_t before = key_len ? BLOCK : 0;
	u32 h[8];

	memcpy(h, iv, sizeof(iv));
	h[0] ^= 0x01010000 | key_len << 8 | digest_len;
	if (key_len || !len)
		compress(h, key_len ? key : data, key_len, before, !len);
	for (size_t at = 0; at < len; at += BLOCK) {
		size_t end = min(at + BLOCK, len);

		compress(h, data + at, end - at, before + end, end == len);
	}
	for (size_t i = 0; i < digest_len; i++)
		digest[i] = h[i / 4] >> i % 4 * 8;
}
