/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What module/glue/protocol-platform.h takes from the kernel, for user space. */
#ifndef WEFT_PROTOCOL_PLATFORM_H
#define WEFT_PROTOCOL_PLATFORM_H

#include <weft/types.h>

#include "platform.h"

#define EXPORT_SYMBOL_GPL(symbol) extern typeof(symbol) symbol

#define U8_MAX UINT8_MAX
#define U16_MAX UINT16_MAX
#define U32_MAX UINT32_MAX
#define U64_MAX (~0ULL)

#define WARN_ON_ONCE(condition) ((condition) ? __builtin_trap() : (void)0)

#define hweight64(word) ((unsigned int)__builtin_popcountll(word))
#define __ffs64(word) ((unsigned int)__builtin_ctzll(word))

static inline int fls64(u64 word)
{
	return word ? 64 - __builtin_clzll(word) : 0;
}

#define check_add_overflow __builtin_add_overflow
#define check_mul_overflow __builtin_mul_overflow

static inline size_t array_size(size_t count, size_t size)
{
	return check_mul_overflow(count, size, &size) ? SIZE_MAX : size;
}

/* These have Linux 6.12's values, so that its objects take them too. */
#define __GFP_ZERO 0x100U
#define __GFP_DIRECT_RECLAIM 0x400U

#define gfpflags_allow_blocking(flags) (!!((flags)&__GFP_DIRECT_RECLAIM))
#define cond_resched() ((void)0)

/* userspace/harness has these. */
void *kmalloc(size_t size, gfp_t flags);
void kfree(const void *memory);
const u8 *memchr_inv(const u8 *bytes, int value, size_t len);
unsigned long __crypto_memneq(const void *a, const void *b, size_t len);

#define kzalloc(size, flags) kmalloc(size, (flags) | __GFP_ZERO)
#define kvmalloc kmalloc
#define kvfree kfree
#define crypto_memneq(a, b, len) (!!__crypto_memneq(a, b, len))

#endif /* WEFT_PROTOCOL_PLATFORM_H */
