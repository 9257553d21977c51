/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The limits on a message, which a box checks before it agrees on a key. */
#ifndef WEFT_NACL_SIZES_H
#define WEFT_NACL_SIZES_H

#include "overlap.h"
#include "protocol-platform.h"

#include <weft/nacl.h>

static inline bool nacl_sizes_fit(const u8 *dst, size_t dst_len, size_t tag_len,
				  const u8 *src, size_t src_len,
				  size_t nonce_len)
{
	return src_len <= WEFT_NACL_MAX_LEN && src_len <= dst_len &&
	       tag_len == WEFT_NACL_TAG_SIZE &&
	       nonce_len == WEFT_NACL_NONCE_SIZE && !weft_wraps(dst, dst_len) &&
	       !weft_wraps(src, src_len);
}

static inline bool nacl_seal_fits(const u8 *dst, size_t dst_len, const u8 *src,
				  size_t src_len, size_t nonce_len)
{
	return nacl_sizes_fit(dst, dst_len, WEFT_NACL_TAG_SIZE, src, src_len,
			      nonce_len) &&
	       dst_len - src_len >= WEFT_NACL_TAG_SIZE;
}

static inline bool nacl_open_fits(const u8 *dst, size_t dst_len, const u8 *src,
				  size_t src_len, size_t nonce_len)
{
	return src_len >= WEFT_NACL_TAG_SIZE && !weft_wraps(src, src_len) &&
	       nacl_sizes_fit(dst, dst_len, WEFT_NACL_TAG_SIZE, src,
			      src_len - WEFT_NACL_TAG_SIZE, nonce_len);
}

#endif /* WEFT_NACL_SIZES_H */
