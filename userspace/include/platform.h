/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What module/glue/platform.h takes from the kernel, for user space. */
#ifndef WEFT_PLATFORM_H
#define WEFT_PLATFORM_H

#include <assert.h>
#include <endian.h>
#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef unsigned long long u64;
typedef int8_t s8;
typedef long long s64;

#undef __always_inline
#define __always_inline inline __attribute__((__always_inline__))
#define noinline __attribute__((__noinline__))
#define __alias(symbol) __attribute__((__alias__(#symbol)))
#define __aligned(bytes) __attribute__((__aligned__(bytes)))
#define __packed __attribute__((packed))
#define __maybe_unused __attribute__((unused))
#define fallthrough __attribute__((__fallthrough__))
#define __must_check __attribute__((__warn_unused_result__))
#define __weak __attribute__((__weak__))
#define __used __attribute__((__used__))
#define __section(name) __attribute__((__section__(name)))

#define likely(condition) __builtin_expect(!!(condition), 1)
#define unlikely(condition) __builtin_expect(!!(condition), 0)
#define barrier() asm volatile("" : : : "memory")
#define barrier_data(p) __asm__ __volatile__("" : : "r"(p) : "memory")
#define OPTIMIZER_HIDE_VAR(variable) asm("" : "+r"(variable))

#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))

#define min(a, b)                     \
	({                            \
		__auto_type _a = (a); \
		__auto_type _b = (b); \
		_a < _b ? _a : _b;    \
	})
#define max(a, b)                     \
	({                            \
		__auto_type _c = (a); \
		__auto_type _d = (b); \
		_c > _d ? _c : _d;    \
	})
#define swap(a, b)                    \
	do {                          \
		__auto_type _e = (a); \
		(a) = (b);            \
		(b) = _e;             \
	} while (0)
#define min_t(type, a, b) min((type)(a), (type)(b))
#define max_t(type, a, b) max((type)(a), (type)(b))

/* @unit is a power of two. */
#define round_down(n, unit) ((n) & -(__typeof__(n))(unit))
#define round_up(n, unit) round_down((n) + (__typeof__(n))(unit)-1, unit)
#define DIV_ROUND_UP(n, divisor) (((n) + (divisor)-1) / (divisor))

static __always_inline u32 rol32(u32 word, unsigned int shift)
{
	return word << (shift & 31) | word >> (-shift & 31);
}

static __always_inline u64 rol64(u64 word, unsigned int shift)
{
	return word << (shift & 63) | word >> (-shift & 63);
}

#define DEFINE_UNALIGNED(order, bits)                                          \
	static __always_inline u##bits get_unaligned_##order##bits(            \
		const void *p)                                                 \
	{                                                                      \
		u##bits value;                                                 \
                                                                               \
		__builtin_memcpy(&value, p, sizeof(value));                    \
		return order##bits##toh(value);                                \
	}                                                                      \
                                                                               \
	static __always_inline void put_unaligned_##order##bits(u##bits value, \
								void *p)       \
	{                                                                      \
		value = hto##order##bits(value);                               \
		__builtin_memcpy(p, &value, sizeof(value));                    \
	}

DEFINE_UNALIGNED(le, 16)
DEFINE_UNALIGNED(le, 32)
DEFINE_UNALIGNED(le, 64)
DEFINE_UNALIGNED(be, 16)
DEFINE_UNALIGNED(be, 32)
DEFINE_UNALIGNED(be, 64)

static inline void memzero_explicit(void *bytes, size_t len)
{
	memset(bytes, 0, len);
	asm volatile("" : : "r"(bytes) : "memory");
}

#endif /* WEFT_PLATFORM_H */
