/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Stands in for the headers that are cut from Linux's C files.
 */
#include <endian.h>
#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <linux/kconfig.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef unsigned long long u64;
#define u128 unsigned __int128
typedef int64_t s64;
#define __u32 u32
#define __le32 u32
#define __be32 u32
#define __le64 u64
#define __be64 u64

#define CONFIG_64BIT 1
#define CONFIG_ARCH_SUPPORTS_INT128 1
#define CONFIG_HAVE_EFFICIENT_UNALIGNED_ACCESS 1
/* x86-64's, the largest. */
#define CONFIG_CRYPTO_LIB_POLY1305_RSIZE 11

#define fips_enabled false
#define L1_CACHE_BYTES 64

#define asmlinkage
#define at_least static
#define __force
#define __maybe_unused
#define noinline_for_stack noinline
#define unrolled_full _Pragma("GCC unroll 65534")
#define check_add_overflow __builtin_add_overflow
#define fallthrough __attribute__((__fallthrough__))
#define __must_check
#define __visible
#define ____cacheline_aligned __aligned(64)
#define __alias(symbol) __attribute__((__alias__(#symbol)))
#define __ro_after_init
#define noinline __attribute__((__noinline__))
#define __aligned(n) __attribute__((__aligned__(n)))
#define likely(x) __builtin_expect(!!(x), 1)
#define unlikely(x) __builtin_expect(!!(x), 0)
#define EXPORT_SYMBOL(...)
#define EXPORT_SYMBOL_GPL(...)
#define EXPORT_SYMBOL_NS_GPL(...)
#define subsys_initcall(...)
#define module_exit(...)
#define MODULE_ALIAS_CRYPTO(...)
#define MODULE_AUTHOR(...)
#define MODULE_DESCRIPTION(...)
#define MODULE_LICENSE(...)
#define BUILD_BUG_ON(x) _Static_assert(!(x), #x)
#define WARN_ON(x) ({ unlikely(x); })
#define WARN_ON_ONCE WARN_ON
#define pr_devel(...)
#define pr_err_ratelimited(...)
#define kmsan_unpoison_memory(...)
#define barrier() asm volatile("" : : : "memory")
#define static_assert(x, ...) _Static_assert(x, #x)
#define OPTIMIZER_HIDE_VAR(x) asm("" : "+r"(x))

/* The kernel sets these from the CPU's features; here each build fixes them. */
#define DEFINE_STATIC_KEY_FALSE(key) const bool key = IS_ENABLED(KEY_##key)
#define static_branch_likely(key) (*(key))
#define static_key_enabled static_branch_likely
#define DEFINE_STATIC_CALL(name, function)
#define static_call(name) CALL_##name

/* Saving the vector registers is left out, for Weft too. */
#define crypto_simd_usable() true
#define may_use_simd() true
#define irq_fpu_usable() true
#define kernel_fpu_begin()
#define kernel_fpu_end()
#define scoped_ksimd()

#define SZ_4K 4096
#define ARRAY_SIZE(array) (sizeof(array) / sizeof(*(array)))
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min_t(type, a, b) min((type)(a), (type)(b))
#define DIV_ROUND_UP(n, unit) (((n) + (unit)-1) / (unit))
#define DIV_ROUND_UP_POW2 DIV_ROUND_UP
#define round_up(n, unit) (DIV_ROUND_UP(n, unit) * (unit))
#define round_down(n, unit) ((n) / (unit) * (unit))
#define rol32(x, n) ((u32)(x) << (n) | (u32)(x) >> (32 - (n)))
#define ror32(x, n) rol32(x, 32 - (n))
#define rol64(x, n) ((u64)(x) << (n) | (u64)(x) >> (64 - (n)))
#define ror64(x, n) rol64(x, 64 - (n))
#define REPEAT_BYTE(x) (~0UL / 0xff * (x))
#define BIT(n) (1UL << (n))
#define PTR_ALIGN(p, unit) ((typeof(p))round_up((uintptr_t)(p), unit))
#define container_of(p, type, member) \
	((type *)((char *)(p)-offsetof(type, member)))
#define __ffs __builtin_ctzl
#define cpu_to_le64 htole64
#define le64_to_cpu le64toh
#define cpu_to_be64 htobe64
#define be64_to_cpu be64toh
#define cpu_to_be32 htobe32
#define be32_add_cpu(p, n) (*(p) = htobe32(be32toh(*(p)) + (n)))

/* Both architectures are little-endian. */
#define cpu_to_le32_array(words, count)
#define le32_to_cpu_array(words, count)
#define cpu_to_le64_array(words, count)
#define le64_to_cpu_array(words, count)

#define UNALIGNED(p) \
	(((struct __attribute__((packed)) { typeof(*(p)) value; } *)(p))->value)
#define get_unaligned(p) UNALIGNED(p)
#define put_unaligned(x, p) (UNALIGNED(p) = (x))
#define get_unaligned_le32(p) le32toh(UNALIGNED((u32 *)(p)))
#define get_unaligned_le64(p) le64toh(UNALIGNED((u64 *)(p)))
#define get_unaligned_be32(p) be32toh(UNALIGNED((u32 *)(p)))
#define get_unaligned_be64(p) be64toh(UNALIGNED((u64 *)(p)))
#define put_unaligned_be64(x, p) put_unaligned(htobe64(x), (u64 *)(p))
#define put_unaligned_be32(x, p) put_unaligned(htobe32(x), (u32 *)(p))
#define put_unaligned_le32(x, p) put_unaligned(htole32(x), (u32 *)(p))
#define put_unaligned_le64(x, p) put_unaligned(htole64(x), (u64 *)(p))

static inline void memzero_explicit(void *p, size_t len)
{
	memset(p, 0, len);
	asm volatile("" : : "r"(p) : "memory");
}

/* The AEAD reads less than a block of it. */
static const u8 zero_page[64];
#define ZERO_PAGE(...) zero_page
#define page_address(page) (page)

#define kmalloc(size, flags) malloc(size)
#define kmalloc_obj(object, ...) malloc(sizeof(object))
#define kzalloc_obj(object, ...) calloc(1, sizeof(object))
#define kfree free
#define kfree_sensitive free

/* ECDH blinds a coordinate with these. Here they cost nothing. */
#define get_random_bytes(p, len) memset(p, 0x5a, len)
#define get_random_bytes_wait get_random_bytes

struct scatterlist;
struct crypto_aead;
#define crypto_aead_ctx(tfm) ((void *)(tfm))

/* A tracee has the harness's too. */
#define __crypto_memneq linux_memneq

#include <crypto/utils.h>
