/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What makes the source in sha2/ SHA-224 and SHA-256 (FIPS 180-4). */
#ifndef WEFT_SHA256_PARAMETERS_H
#define WEFT_SHA256_PARAMETERS_H

#include "sha2/cores.h"

#define HASH(name) sha256_##name
#define HASH_MANY_TIERS WEFT_SHA256_MANY_TIERS
#define HASH_NATIVE_TIERS WEFT_SHA256_NATIVE_TIERS
#define SCHEDULE_BYTES WEFT_SHA256_SCHEDULE_BYTES

#define WORD_BITS 32
#define get_word get_unaligned_be32
#define put_word put_unaligned_be32
#define ROUNDS 64

typedef u32 hash_word;
typedef struct weft_sha256_state hash_state;

/* Section 4.1.2: three rotations, or two and a shift. */
#define BIG_SIGMA0 2, 13, 22
#define BIG_SIGMA1 6, 11, 25
#define SMALL_SIGMA0 7, 18, 3
#define SMALL_SIGMA1 17, 19, 10

/* clang-format off */
static const u32 round_constants[ROUNDS] __aligned(16) __maybe_unused = {
	0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5,
	0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
	0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3,
	0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
	0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc,
	0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
	0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7,
	0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
	0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13,
	0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
	0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3,
	0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
	0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5,
	0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
	0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208,
	0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};

static const u32 initial_hash[8] __maybe_unused = {
	0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
	0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
};

/* Of SHA-224. */
static const u32 truncated_initial_hash[8] __maybe_unused = {
	0xc1059ed8, 0x367cd507, 0x3070dd17, 0xf70e5939,
	0xffc00b31, 0x68581511, 0x64f98fa7, 0xbefa4fa4,
};
/* clang-format on */

#endif /* WEFT_SHA256_PARAMETERS_H */
