// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <sodium.h>

#include "chacha.h"

void oracle_chacha20(u8 *dst, const u8 *src, size_t len, const u8 key[32],
		     const u8 iv[16])
{
	u32 counter = get_unaligned_le32(iv);
	/*
	 * The kernel's counter wraps without a carry, which libsodium refuses
	 * to do.
	 */
	size_t unwrapped =
		min_t(u64, len, ((1ULL << 32) - counter) * ORACLE_CHACHA_BLOCK);

	crypto_stream_chacha20_ietf_xor_ic(dst, src, unwrapped, iv + 4, counter,
					   key);
	crypto_stream_chacha20_ietf_xor_ic(dst + unwrapped, src + unwrapped,
					   len - unwrapped, iv + 4, 0, key);
}

/* The stream position, then the part of the nonce that HChaCha did not take. */
static void inner_iv(u8 inner[16], const u8 iv[32])
{
	memcpy(inner, iv + ORACLE_XCHACHA_COUNTER, 8);
	memcpy(inner + 8, iv + 16, 8);
}

void oracle_xchacha20(u8 *dst, const u8 *src, size_t len, const u8 key[32],
		      const u8 iv[32])
{
	u8 subkey[32], inner[16];

	crypto_core_hchacha20(subkey, iv, key, NULL);
	inner_iv(inner, iv);
	oracle_chacha20(dst, src, len, subkey, inner);
}

static void load_words(u32 *words, const void *bytes, int count)
{
	for (int i = 0; i < count; i++)
		words[i] = get_unaligned_le32((const u8 *)bytes + 4 * i);
}

static void add_xor_rotate(u32 *sum, u32 addend, u32 *mixed, int bits)
{
	*sum += addend;
	*mixed ^= *sum;
	*mixed = *mixed << bits | *mixed >> (32 - bits);
}

static void twelve_rounds(u32 x[16])
{
	for (int round = 0; round < 12; round++) {
		int slant = round % 2; /* columns, then diagonals */

		for (int i = 0; i < 4; i++) {
			u32 *a = &x[i];
			u32 *b = &x[4 + (i + slant) % 4];
			u32 *c = &x[8 + (i + 2 * slant) % 4];
			u32 *d = &x[12 + (i + 3 * slant) % 4];

			add_xor_rotate(a, *b, d, 16);
			add_xor_rotate(c, *d, b, 12);
			add_xor_rotate(a, *b, d, 8);
			add_xor_rotate(c, *d, b, 7);
		}
	}
}

void oracle_xchacha12(u8 *dst, const u8 *src, size_t len, const u8 key[32],
		      const u8 iv[32])
{
	u32 input[16], x[16];
	u8 inner[16];

	load_words(input, "expand 32-byte k", 4);
	load_words(input + 4, key, 8);
	load_words(input + 12, iv, 4);
	memcpy(x, input, sizeof(x));
	twelve_rounds(x);

	/* HChaCha's first and last rows are the key of the stream. */
	memcpy(input + 4, x, 16);
	memcpy(input + 8, x + 12, 16);
	inner_iv(inner, iv);
	load_words(input + 12, inner, 4);

	for (size_t done = 0; done < len; input[12]++) {
		memcpy(x, input, sizeof(x));
		twelve_rounds(x);
		for (int i = 0; i < ORACLE_CHACHA_BLOCK && done < len;
		     i++, done++)
			dst[done] = src[done] ^
				    (x[i / 4] + input[i / 4]) >> 8 * (i % 4);
	}
}
