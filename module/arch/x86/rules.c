// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Who is preferred where, on x86-64. See policy/rules.h. */
#include "traits.h"

#define POLY1305 (FAMILY(POLY1305) | FAMILY(CHACHAPOLY))
#define STREAMS (FAMILY(CHACHA) | POLY1305)
#define SHA2 (FAMILY(SHA256) | FAMILY(SHA512))
#define BLAKE2 (FAMILY(BLAKE2S) | FAMILY(BLAKE2B))
#define AVX512 (TIER(avx512) | TIER(avx512_ifma))
#define AVX512VL (TIER(avx512vl) | TIER(avx512vl_ifma))
#define AESNI (TIER(aesni) | TIER(aesni_avx))

#define ON_WIDE_VAES (ON_VAES | ON_AVX512)

#define RANK_OF(tier) WEFT_USUAL_RANK(WEFT_TIER_##tier)

/* clang-format off */

/* A tier loses where the kernel has code for wider vectors. */
const struct weft_rule weft_kernel_is_faster[] = {
	/* families		tiers			with			without */
	{ STREAMS,		TIER(generic),		ON_SSSE3 },
	{ STREAMS,		TIER(ssse3),		ON_AVX2 },
	{ FAMILY(POLY1305),	TIER(ssse3),		ON_AVX },
	{ STREAMS,		TIER(avx2),		ON_AVX512 },
	/* Its ChaCha has the same instructions, and wipes nothing. */
	{ FAMILY(CHACHA),	AVX512VL },
	/* After Skylake-X, its Poly1305 takes 512 bits. */
	{ POLY1305,		TIER(avx512vl),		ON_IFMA },
	/* Weft does not lower the clock to win. */
	{ POLY1305,		AVX512,			ON_SLOW_512_MULTIPLY },
	{ STREAMS,		AVX512,			ON_SLOW_512 },

	{ AES_MODES |
	  CHAINED_MODES,	TIER(generic) },
	{ AES_MODES,		AESNI,			ON_VAES | WEFT_ON_AVX_XTS },
	/* By the time that it has CTR for AVX, its requests have become cheaper. */
	{ FAMILY(XTS) |
	  FAMILY(GCM),		AESNI,			ON_AVX | WEFT_ON_AVX_CTR },
	/* Weft leads on flat buffers, but not on ESP's full packets in pages. */
	{ FAMILY(GCM),		TIER(vaes_avx2),	WEFT_ON_VAES_AVX2_GCM },
	/* After Tiger Lake, its code takes 512 bits on Intel too, and fills the one unit. */
	{ FAMILY(GCM),		ANY,			ON_WIDE_VAES | ON_INTEL |
							WEFT_ON_AVX_GCM,	ON_SLOW_512_MULTIPLY },
	/* AMD's units are full too, and its cheaper requests then decide. */
	{ AES_MODES,		ANY,			ON_WIDE_VAES |
							WEFT_ON_AVX_CTR,	ON_SLOW_512_MULTIPLY },

	{ FAMILY(SHA1),		TIER(generic) },
	{ FAMILY(SHA256),	~TIER(shani),		ON_SHA_NI },
	{ SHA2,			TIER(generic),		ON_SSSE3 },
	{ SHA2,			TIER(ssse3),		ON_AVX2 },

	{ FAMILY(CURVE25519),	TIER(generic),		ON_ADX },
	{}
};

/* A single hash has too few words in flight to use 512 bits, in any tier. */
#define USES_512_BITS (~(SHA2 | BLAKE2 | FAMILY(KECCAK)))

const struct weft_rule weft_unusual_ranks[] = {
	/* families		tiers			with			rank */
	{ FAMILY(SHA512_MANY),	TIER(ssse3),					.value = WEFT_BELOW_GENERIC },
	/* One chain of additions, and from Zen 5 each takes two cycles. */
	{ BLAKE2,		~TIER(generic),		ON_ZEN5_OR_LATER,	.value = WEFT_BELOW_GENERIC },
	/* That goes for its logic too, and it has six scalar units. */
	{ FAMILY(KECCAK),	TIER(avx512),		ON_ZEN5_OR_LATER,	.value = WEFT_BELOW_GENERIC },

	/* Where it would lower the clock, a tier goes just below the 256-bit ones. */
	{ POLY1305,		TIER(avx512_ifma),	ON_SLOW_512_MULTIPLY,	.value = RANK_OF(avx2) - 1 },
	{ POLY1305,		TIER(avx512),		ON_SLOW_512_MULTIPLY,	.value = RANK_OF(avx2) - 2 },
	{ USES_512_BITS,	TIER(avx512),		ON_SLOW_512,		.value = RANK_OF(avx2) - 2 },
	{ USES_512_BITS,	TIER(vaes_avx512),	ON_SLOW_512,		.value = RANK_OF(vaes_avx2) - 2 },

	/* Sixteen lanes pass two streams, but on Zen 4, which splits them in two. */
	{ FAMILY(SHA256_MANY),	TIER(avx512),		ON_INTEL,		.value = RANK_OF(shani) + 1 },
	{ FAMILY(SHA256_MANY),	TIER(avx512),		ON_ZEN5_OR_LATER,	.value = RANK_OF(shani) + 1 },
	{}
};

const struct weft_rule weft_kernel_priorities[] = {
	/* families		tiers	with				without			priority */
	{ FAMILY(XTS),		ANY,	0,				WEFT_ON_AVX_XTS,	401 },
	{ FAMILY(XTS),		ANY,	0,				ON_AVX,			401 },
	{ FAMILY(GCM),		ANY,	0,				WEFT_ON_AVX_GCM,	400 },
	{ FAMILY(CTR),		ANY,	0,				WEFT_ON_AVX_CTR,	400 },
	{ AES_MODES,		ANY,	0,				ON_AVX,			400 },
	{ AES_MODES,		ANY,	ON_WIDE_VAES,			ON_SLOW_512_MULTIPLY,	800 },
	{ AES_MODES,		ANY,	ON_WIDE_VAES,			WEFT_ON_VAES_AVX2_GCM,	700 },
	{ FAMILY(GCM),		ANY,	0,				WEFT_ON_VAES_AVX2_GCM,	500 },
	{ AES_MODES,		ANY,	ON_VAES,			0,			600 },
	{ AES_MODES,		ANY,	0,				0,			500 },

	{ FAMILY(CBC) |
	  FAMILY(ESSIV),	ANY,	0,				0,			400 },
	{ FAMILY(CMAC),		ANY,	0,				0,			300 },
	/* A template, with the mean of 300 for its MAC and up to 802 for CTR. */
	{ FAMILY(CCM),		ANY,	0,				0,			551 },
	{ CBC_HMAC,		ANY,	.value = WEFT_AUTHENC_PRIORITY(402) },

	{ FAMILY(SHA256),	ANY,	ON_SHA_NI,			0,			250 },
	{ SHA2,			ANY,	ON_AVX2,			0,			170 },
	{ SHA2,			ANY,	ON_AVX,				0,			160 },
	{ SHA2,			ANY,	ON_SSSE3,			0,			150 },

	{ STREAMS,		ANY,	ON_SSSE3,			0,			300 },
	{ FAMILY(POLY1305),	ANY,	0,				0,			300 },
	/* A template, with the mean of its parts'. */
	{ FAMILY(CHACHAPOLY),	ANY,	0,				0,			200 },

	{ FAMILY(CURVE25519),	ANY,	ON_ADX,				0,			200 },
	{}
};

const struct weft_rule weft_kernel_has_only_template[] = {
	{ FAMILY(ESSIV) | FAMILY(CCM) | CBC_HMAC,	ANY },
	{ FAMILY(CMAC),					ANY, .without = WEFT_ON_WRAPPED_CMAC },
	{}
};
