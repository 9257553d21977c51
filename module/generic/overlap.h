/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Where a caller's buffers lie, for the exported functions of both modules. The
 * drivers use none of this, since they must take whatever the kernel's take.
 */
#ifndef WEFT_OVERLAP_H
#define WEFT_OVERLAP_H

#include "platform.h"

static __always_inline bool weft_wraps(const void *bytes, size_t len)
{
	return unlikely((unsigned long)bytes + len < len);
}

/* Whether two buffers that do not wrap share a byte, by one comparison. */
static __always_inline bool weft_overlap(const void *a, size_t a_len,
					 const void *b, size_t b_len)
{
	unsigned long last_of_a = (unsigned long)a + a_len - 1;

	return unlikely(last_of_a - (unsigned long)b < a_len + b_len - 1) &&
	       a_len && b_len;
}

static __always_inline bool weft_overlap_partly(const void *a, size_t a_len,
						const void *b, size_t b_len)
{
	return a != b && weft_overlap(a, a_len, b, b_len);
}

/* Whether @bytes neither wraps nor overlaps @other, which does not wrap. */
static __always_inline bool weft_is_apart(const void *bytes, size_t len,
					  const void *other, size_t other_len)
{
	return !weft_wraps(bytes, len) &&
	       !weft_overlap(bytes, len, other, other_len);
}

/* A cipher works in place or apart, and reads its key throughout. */
static __always_inline bool weft_can_crypt(const u8 *dst, size_t dst_len,
					   const u8 *src, size_t src_len,
					   const void *key, size_t key_len)
{
	return weft_is_apart(dst, dst_len, key, key_len) &&
	       !weft_wraps(src, src_len) &&
	       !weft_overlap_partly(dst, dst_len, src, src_len);
}

#endif /* WEFT_OVERLAP_H */
