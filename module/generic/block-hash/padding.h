/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The padding of SHA-2, SHA-1 and MD5: a one, zeroes, and the length. */
#ifndef WEFT_SHA2_PADDING_H
#define WEFT_SHA2_PADDING_H

#include "block-hash/bytes.h"
#include "block-hash/sizes.h"

#define PADDING_START 0x80

static __always_inline size_t padded_length(size_t len)
{
	return round_up(len + 1 + LENGTH_BYTES, BLOCK_BYTES);
}

/* The length in bits of @count bytes, over LENGTH_BYTES that are zero. */
static __always_inline void put_big_endian_length(u8 *field, u64 count)
{
	if (LENGTH_BYTES == 16)
		put_unaligned_be64(count >> 61, field);
	put_unaligned_be64(count << 3, field + LENGTH_BYTES - 8);
}

#endif /* WEFT_SHA2_PADDING_H */
