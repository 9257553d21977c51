/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The sizes that a key or a tag may have: a list that ends with 0, or NULL. */
#ifndef WEFT_TEST_SIZES_H
#define WEFT_TEST_SIZES_H

#include <linux/string.h>

#include "random.h"

#define SIZES(...) ((const u8[]){ __VA_ARGS__, 0 })

#define AES_KEY_SIZES SIZES(16, 24, 32)
#define XTS_KEY_SIZES SIZES(32, 48, 64)
#define GCM_TAG_SIZES SIZES(16, 15, 14, 13, 12, 8, 4)

static inline size_t sizes_count(const u8 *sizes)
{
	return sizes ? strlen((const char *)sizes) : 0;
}

static inline bool sizes_have(const u8 *sizes, size_t size)
{
	return sizes && size <= U8_MAX &&
	       memchr(sizes, size, sizes_count(sizes));
}

/* These two give 0 if there is no list. */
static inline unsigned int first_size(const u8 *sizes)
{
	return sizes ? sizes[0] : 0;
}

static inline unsigned int random_size(const u8 *sizes)
{
	return sizes ? sizes[random_below(sizes_count(sizes))] : 0;
}

#endif
