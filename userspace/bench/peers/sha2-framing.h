/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What SHA-2 needs around a library's bare compression function. */
#include <endian.h>
#include <string.h>

#define MAX_BLOCK_LEN 128

/* SHA-256 starts from the upper halves of these. */
static const uint64_t sha512_iv[8] = {
	0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b,
	0xa54ff53a5f1d36f1, 0x510e527fade682d1, 0x9b05688c2b3e6c1f,
	0x1f83d9abfb41bd6b, 0x5be0cd19137e2179,
};

/* Pads what follows the whole blocks of @text. Returns the blocks in @last. */
static __always_inline size_t sha2_pad(uint8_t last[2 * MAX_BLOCK_LEN],
				       const uint8_t *text, size_t len,
				       size_t block_len)
{
	size_t rest = len % block_len, length_field = block_len / 8;
	size_t blocks = rest < block_len - length_field ? 1 : 2;
	uint64_t bits = htobe64(8 * len);

	memset(last, 0, blocks * block_len);
	memcpy(last, text + len - rest, rest);
	last[rest] = 0x80;
	memcpy(last + blocks * block_len - sizeof(bits), &bits, sizeof(bits));
	return blocks;
}
