// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The generic tier of the cores of CBC and CMAC. Their contracts are in cores.h. */
#include "aes/bitsliced.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

static __always_inline void chain_blocks(CBC_PARAMETERS, bool stores)
{
	u64 batch[PLANES];

	for (size_t at = 0; at < len; at += BLOCK) {
		u64 low = get_unaligned_le64(chain) ^
			  get_unaligned_le64(src + at);
		u64 high = get_unaligned_le64(chain + 8) ^
			   get_unaligned_le64(src + at + 8);

		unrolled_for(i, BATCH) {
			batch[LOW_HALF(i)] = low;
			batch[HIGH_HALF(i)] = high;
		}
		crypt_batch(batch, schedule, false);
		store_first(chain, batch);
		if (stores)
			store_first(dst + at, batch);
	}
}

void CORE(cbc_encrypt)(CBC_PARAMETERS)
{
	chain_blocks(schedule, dst, src, len, chain, true);
}

void CORE(cbc_mac)(const struct weft_aes_schedule *forward, const u8 *data,
		   size_t len, u8 *mac)
{
	chain_blocks(forward, NULL, data, len, mac, false);
}

/* Finishes half a block at @dst, and moves its ciphertext into @chain. */
static __always_inline void unchain(u8 *dst, const u8 *src, u8 *chain, u64 half)
{
	half ^= get_unaligned_le64(chain);
	put_unaligned_le64(get_unaligned_le64(src), chain);
	put_unaligned_le64(half, dst);
}

void CORE(cbc_decrypt)(CBC_PARAMETERS)
{
	u64 batch[PLANES];

	for (size_t left = len / BLOCK; left;) {
		const size_t blocks = min_t(size_t, left, BATCH);

		unrolled_for(i, PLANES)
			batch[i] = 0;
		for (size_t i = 0; i < blocks; i++) {
			batch[LOW_HALF(i)] =
				get_unaligned_le64(src + i * BLOCK);
			batch[HIGH_HALF(i)] =
				get_unaligned_le64(src + i * BLOCK + 8);
		}

		crypt_batch(batch, schedule, true);

		for (size_t i = 0; i < blocks; i++) {
			unchain(dst, src, chain, batch[LOW_HALF(i)]);
			unchain(dst + 8, src + 8, chain + 8,
				batch[HIGH_HALF(i)]);
			dst += BLOCK;
			src += BLOCK;
		}
		left -= blocks;
	}
}

void CORE(cmac_subkeys)(u8 *subkeys, const u8 *block)
{
	u64 high = get_unaligned_be64(block);
	u64 low = get_unaligned_be64(block + 8);

	unrolled_for(i, 2) {
		times_x(&low, &high);
		put_unaligned_be64(high, subkeys + i * BLOCK);
		put_unaligned_be64(low, subkeys + i * BLOCK + 8);
	}
}
