/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Blocks of under 16 bytes, as two little-endian halves. Loads and stores cut
 * one into the same pieces, so that the CPU can forward the one to the other.
 */
#ifndef WEFT_AES_PARTIAL_H
#define WEFT_AES_PARTIAL_H

#include "dispatch/core.h"

/* dst = src ^ pad, where the pad is @low and then @high. */
static __always_inline void xor_partial_block(u8 *dst, const u8 *src,
					      size_t len, u64 low, u64 high)
{
	size_t at = 0;

	if (len & 8) {
		put_unaligned_le64(get_unaligned_le64(src) ^ low, dst);
		low = high;
		at += 8;
	}
	if (len & 4) {
		put_unaligned_le32(get_unaligned_le32(src + at) ^ low,
				   dst + at);
		low >>= 32;
		at += 4;
	}
	if (len & 2) {
		put_unaligned_le16(get_unaligned_le16(src + at) ^ low,
				   dst + at);
		low >>= 16;
		at += 2;
	}
	if (len & 1)
		dst[at] = src[at] ^ low;
}

/* Pads with zeroes. */
static __always_inline void load_partial_block(u64 halves[2], const u8 *src,
					       size_t len)
{
	u64 rest = 0;

	if (len & 1)
		rest = src[len - 1];
	if (len & 2)
		rest = rest << 16 | get_unaligned_le16(src + (len & 12));
	if (len & 4)
		rest = rest << 32 | get_unaligned_le32(src + (len & 8));

	halves[0] = len & 8 ? get_unaligned_le64(src) : rest;
	halves[1] = len & 8 ? rest : 0;
}

/* The first block of any @len bytes. */
static __always_inline void load_block(u64 halves[2], const u8 *src, size_t len)
{
	if (len < 16) {
		load_partial_block(halves, src, len);
	} else {
		halves[0] = get_unaligned_le64(src);
		halves[1] = get_unaligned_le64(src + 8);
	}
}

#endif /* WEFT_AES_PARTIAL_H */
