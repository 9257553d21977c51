/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Reading the last, short block of a message without a loop over its bytes. */
#ifndef WEFT_POLY1305_PARTIAL_H
#define WEFT_POLY1305_PARTIAL_H

#include "platform.h"

/*
 * Reads @len < 8 bytes as a little-endian number, in two loads that may
 * overlap.
 */
static __always_inline u64 load_short_le64(const u8 *p, size_t len)
{
	if (len >= 4)
		return get_unaligned_le32(p) |
		       (u64)get_unaligned_le32(p + len - 4) << 8 * (len - 4);
	if (len >= 2)
		return get_unaligned_le16(p) | (u64)p[len - 1] << 8 * (len - 1);
	return len ? p[0] : 0;
}

/* The block of @len < 16 bytes, then the byte @pad, then zeroes. */
static __always_inline void poly1305_load_partial(u64 words[2], const u8 *data,
						  size_t len, u64 pad)
{
	if (len >= 8) {
		words[0] = get_unaligned_le64(data);
		words[1] = load_short_le64(data + 8, len - 8) |
			   pad << 8 * (len - 8);
	} else {
		words[0] = load_short_le64(data, len) | pad << 8 * len;
		words[1] = 0;
	}
}

#endif /* WEFT_POLY1305_PARTIAL_H */
