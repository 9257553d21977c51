// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Who is preferred where, on arm64. See policy/rules.h. */
#include "traits.h"

#define STREAMS (FAMILY(CHACHA) | FAMILY(POLY1305) | FAMILY(CHACHAPOLY))
#define SHA2 (FAMILY(SHA256) | FAMILY(SHA512))

/* clang-format off */

/* The kernel has only plain C for BLAKE2 and the curves. */
const struct weft_rule weft_kernel_is_faster[] = {
	/* families					tiers		with		without */
	{ AES_MODES | STREAMS | SHA2,			TIER(generic),	ON_NEON },
	{ CHAINED_MODES | FAMILY(SHA1),			TIER(generic) },
	{ CHAINED_MODES,				ANY,		ON_IN_ORDER_CORES },
	/* The first three tie with its whole drivers, and the last has no estimate. */
	{ FAMILY(CBC) | FAMILY(ESSIV) | FAMILY(CCM) |
	  FAMILY(CBC_HMAC_SHA512),			ANY },
	{ FAMILY(XTS) | FAMILY(SHA256) | FAMILY(CHACHA), ANY,		ON_IN_ORDER_CORES },
	{ FAMILY(KECCAK),				ANY,		ON_SHA3,	ON_ONE_SHA3_UNIT },
	{}
};

const struct weft_rule weft_unusual_ranks[] = {
	/* Scalar code has rotations for free, and NEON takes two steps for one. */
	{ FAMILY(BLAKE2S) | FAMILY(SHA512_MANY), TIER(neon), .value = WEFT_BELOW_GENERIC },
	/* Four scalar units are twice as fast as one for the SHA-3 instructions. */
	{ FAMILY(KECCAK), TIER(sha3), .without = ON_APPLE, .value = WEFT_BELOW_GENERIC },
	{}
};

/* AES and SHA-2 are preferred only where the CPU has instructions for them. */
const struct weft_rule weft_kernel_priorities[] = {
	{ CBC_HMAC,			ANY, .value = WEFT_AUTHENC_PRIORITY(302) },
	{ FAMILY(ESSIV),		ANY, .value = 301 },
	{ AES_MODES | CHAINED_MODES,	ANY, .value = 300 },
	{ FAMILY(CHACHA),		ANY, .value = 300 },
	{ SHA2 | FAMILY(POLY1305),	ANY, .value = 200 },
	{ FAMILY(KECCAK),		ANY, ON_SHA3, .value = 200 },
	/* A template, with the mean of its parts'. */
	{ FAMILY(CHACHAPOLY),		ANY, .value = 250 },
	{}
};

const struct weft_rule weft_kernel_has_only_template[] = { { CBC_HMAC, ANY }, {} };
