/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Cutting a message into the pieces that the AES cores take. */
#ifndef WEFT_AES_PIECES_H
#define WEFT_AES_PIECES_H

#include "aes/cores.h"
#include "dispatch/simd.h"
#include "text.h"

/* Takes room for a *_short core, for as much of @len > 0 as it can do. */
static __always_inline size_t aes_take_short(struct weft_simd *simd, size_t len)
{
	len = min_t(size_t, len, WEFT_AES_GROUP_BYTES);
	weft_simd_reserve(simd, len);
	return weft_simd_take(simd, len, 1);
}

/*
 * Takes room for a *_groups core. Returns 0 if @len is less than a group, or
 * the generic tier is to run.
 */
static __always_inline size_t aes_take_groups(struct weft_simd *simd,
					      size_t len)
{
	if (len < WEFT_AES_GROUP_BYTES ||
	    weft_simd_reserve(simd, WEFT_AES_GROUP_BYTES) == WEFT_TIER_generic)
		return 0;
	return weft_simd_take(simd, len, WEFT_AES_GROUP_BYTES);
}

/* Takes room for a core of CBC or CCM, for as many of @len's blocks as it can do. */
static __always_inline size_t aes_take_blocks(struct weft_simd *simd,
					      size_t len)
{
	if (weft_simd_reserve(simd, WEFT_AES_BLOCK_SIZE) == WEFT_TIER_generic)
		len = min_t(size_t, len, WEFT_AES_GROUP_BYTES);
	return weft_simd_take(simd, len, WEFT_AES_BLOCK_SIZE);
}

#endif /* WEFT_AES_PIECES_H */
