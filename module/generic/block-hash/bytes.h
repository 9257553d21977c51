/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Clearing and copying a few words in a mode. For memset() and memcpy() of a
 * length that it can bound, GCC emits x86's string instructions, which take a
 * fifth as long to start as a block takes to hash.
 */
#ifndef WEFT_HASH_BYTES_H
#define WEFT_HASH_BYTES_H

#include "dispatch/core.h"

/* As memzero_explicit(), of a constant number of u64s. */
static __always_inline void hash_clear(void *bytes, size_t len)
{
	unrolled_for(i, len / sizeof(u64))
		store_as(u64, (u8 *)bytes + i * sizeof(u64), 0);
	barrier_data(bytes);
}

/* Zeroes the u64s of @bytes from @at up to @len. */
static __always_inline void hash_clear_from(u8 *bytes, size_t at, size_t len)
{
	for (; at < len; at += sizeof(u64)) {
		scalar_pin(bytes);
		store_as(u64, bytes + at, 0);
	}
}

/* As memcpy(), of a constant number of u64s. */
static __always_inline void hash_copy_words(void *to, const void *from,
					    size_t len)
{
	unrolled_for(i, len / sizeof(u64))
		store_as(u64, (u64 *)to + i,
			 load_as(u64, (const u64 *)from + i));
}

static __always_inline void hash_copy(u8 *dst, const u8 *src, size_t len)
{
	/* Without the pins, a compiler turns the loops back into memcpy(). */
	if (len < sizeof(u64)) {
		for (size_t at = 0; at < len; at++) {
			scalar_pin(dst);
			dst[at] = src[at];
		}
		return;
	}

	/* The last word may overlap the one before. */
	len -= sizeof(u64);
	for (size_t at = 0; at < len; at += sizeof(u64)) {
		scalar_pin(dst);
		store_as(u64, dst + at, load_as(u64, src + at));
	}
	store_as(u64, dst + len, load_as(u64, src + len));
}

#endif /* WEFT_HASH_BYTES_H */
