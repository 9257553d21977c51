/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What Linux's hashes need beyond kernel.h. */
#include <sys/auxv.h>

#define __u32 u32
#define __u64 u64
#define __le32 u32
#define __be32 u32

#define __weak __attribute__((__weak__))
#define WARN_ON WARN_ON_ONCE
#define may_use_simd crypto_simd_usable

#define rol64(x, n) ((u64)(x) << (n) | (u64)(x) >> (64 - (n)))
#define ror64(x, n) rol64(x, 64 - (n))
#define get_unaligned_be64(p) be64toh(UNALIGNED((u64 *)(p)))
#define put_unaligned_be64(x, p) put_unaligned(htobe64(x), (u64 *)(p))

/* Both architectures are little-endian. */
#define cpu_to_le32_array(words, count)
#define le32_to_cpu_array(words, count)
#define __cpu_to_le64s(word)

struct crypto_shash {
	unsigned int digest_size;
};

/* The state comes first, for shash_desc_ctx(). SHA-3's is the largest. */
struct shash_desc {
	u8 state[384] __aligned(64);
	struct crypto_shash *tfm;
};

#define crypto_shash_digestsize(tfm) ((tfm)->digest_size)

#include <crypto/blake2b.h>
#include <crypto/blake2s.h>
#include <crypto/sha2.h>
#include <crypto/sha3.h>

#include <crypto/internal/blake2b.h>
#include <crypto/internal/blake2s.h>
#include <crypto/sha256_base.h>
#include <crypto/sha512_base.h>
