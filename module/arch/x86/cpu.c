// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Which tiers an x86 CPU runs, and how they compare with the kernel's code. */
#include "cpu.h"

#include <asm/cpufeature.h>
#include <asm/fpu/api.h>
#include <asm/fpu/xstate.h>

/* The CPU may have registers that the kernel does not save. */
static bool kernel_saves(size_t vec_bytes)
{
	u64 state = XFEATURE_MASK_SSE | XFEATURE_MASK_YMM;

	if (vec_bytes == 64)
		state |= XFEATURE_MASK_AVX512;
	return vec_bytes <= 16 || cpu_has_xfeatures(state, NULL);
}

#define WEFT_CPU_HAS(feature) boot_cpu_has(X86_FEATURE_##feature)

unsigned long weft_cpu_tiers(enum weft_family family)
{
	unsigned long tiers = weft_family_tiers(family);
	enum weft_tier tier;

	for_each_tier(tier)
		if (!kernel_saves(weft_vec_bytes(tier)))
			tiers &= ~BIT(tier);
	return tiers;
}

#define ICE_LAKE_SP 0x6a

/* On these, 512-bit code lowers the clock for whatever runs after it. */
static bool downclocks(void)
{
	if (boot_cpu_data.x86_vendor != X86_VENDOR_INTEL ||
	    boot_cpu_data.x86 != 6)
		return false;

	switch (boot_cpu_data.x86_model) {
	case 0x55: /* Skylake-X, Cascade Lake, Cooper Lake */
	case 0x66: /* Cannon Lake */
	case ICE_LAKE_SP:
	case 0x6c: /* Ice Lake-D */
	case 0x7d: /* Ice Lake */
	case 0x7e:
	case 0x9d:
	case 0x8c: /* Tiger Lake */
	case 0x8d:
		return true;
	}
	return false;
}

static bool slows_the_clock(enum weft_family family, enum weft_tier tier)
{
	if (weft_vec_bytes(tier) < 64 || !downclocks())
		return false;

	switch (family) {
	case WEFT_FAMILY_SHA256:
	case WEFT_FAMILY_SHA512:
	case WEFT_FAMILY_BLAKE2S:
	case WEFT_FAMILY_BLAKE2B:
		/* A single hash has too few words in flight for 512 bits. */
		return false;
	case WEFT_FAMILY_POLY1305:
	case WEFT_FAMILY_CHACHAPOLY:
		return true;
	default:
		/* Measured there: only integer multiplications do. */
		return boot_cpu_data.x86_model != ICE_LAKE_SP;
	}
}

static bool is_zen5_or_later(void)
{
	return boot_cpu_data.x86_vendor == X86_VENDOR_AMD &&
	       boot_cpu_data.x86 >= 0x1a;
}

static bool loses_to_scalar(enum weft_family family, enum weft_tier tier)
{
	switch (family) {
	case WEFT_FAMILY_SHA512_MANY:
		return tier == WEFT_TIER_ssse3;
	case WEFT_FAMILY_BLAKE2S:
	case WEFT_FAMILY_BLAKE2B:
		/* One chain of additions, and from Zen 5 each takes two cycles. */
		return tier != WEFT_TIER_generic && is_zen5_or_later();
	default:
		return false;
	}
}

/* Later rows rank higher, with room between for a tier and its IFMA twin. */
#define RANK(tier) (3 * (tier) + 1)

unsigned int weft_cpu_rank(enum weft_family family, enum weft_tier tier)
{
	enum weft_tier base = WEFT_BASE_TIER(tier);

	if (loses_to_scalar(family, tier))
		return 0;
	/* Just below the 256-bit tier, which is the row before. */
	if (slows_the_clock(family, tier))
		return RANK(base - 1) - (tier == base ? 2 : 1);
	/* Sixteen lanes pass two streams, but on Zen 4, which splits them in two. */
	if (family == WEFT_FAMILY_SHA256_MANY && tier == WEFT_TIER_avx512 &&
	    (boot_cpu_data.x86_vendor == X86_VENDOR_INTEL ||
	     is_zen5_or_later()))
		return RANK(WEFT_TIER_shani) + 1;
	return RANK(tier);
}

static bool chacha_favours_kernel(enum weft_family family, enum weft_tier tier)
{
	bool poly1305 = family == WEFT_FAMILY_POLY1305;

	switch (tier) {
	case WEFT_TIER_generic:
		return WEFT_CPU_HAS(SSSE3);
	case WEFT_TIER_ssse3:
		return WEFT_CPU_HAS(AVX2) || (poly1305 && WEFT_CPU_HAS(AVX));
	case WEFT_TIER_avx2:
		return WEFT_CPU_HAS(AVX512VL);
	default:
		/* If preferred, it would outrank avx2, which it must not. */
		return slows_the_clock(family, tier);
	}
}

static bool aes_favours_kernel(enum weft_family family, enum weft_tier tier)
{
	if (tier == WEFT_TIER_generic)
		return true;
	if (!WEFT_KERNEL_USES_VAES || !WEFT_CPU_HAS(VAES) ||
	    !WEFT_CPU_HAS(VPCLMULQDQ))
		return false;
	if (tier == WEFT_TIER_aesni)
		return true;

	/* After Tiger Lake, the kernel's GCM takes 512 bits on Intel too. */
	return family == WEFT_FAMILY_GCM && tier == WEFT_TIER_vaes_avx2 &&
	       boot_cpu_data.x86_vendor == X86_VENDOR_INTEL &&
	       WEFT_CPU_HAS(AVX512VL) && !downclocks();
}

static bool sha2_favours_kernel(enum weft_tier tier, bool sha256)
{
	if (sha256 && WEFT_CPU_HAS(SHA_NI))
		return tier != WEFT_TIER_shani;
	if (tier == WEFT_TIER_ssse3)
		return WEFT_CPU_HAS(AVX2);
	return tier == WEFT_TIER_generic && WEFT_CPU_HAS(SSSE3);
}

/*
 * Each tier loses where the kernel has code for wider vectors. These are the
 * kernel's conditions, which are not quite ours. docs/speed.md has the figures.
 */
bool weft_cpu_favours_kernel(enum weft_family family, enum weft_tier tier)
{
	switch (family) {
	case WEFT_FAMILY_CTR:
	case WEFT_FAMILY_XTS:
	case WEFT_FAMILY_GCM:
		return aes_favours_kernel(family, tier);
	case WEFT_FAMILY_SHA256:
	case WEFT_FAMILY_SHA512:
		return sha2_favours_kernel(tier, family == WEFT_FAMILY_SHA256);
	case WEFT_FAMILY_KECCAK:
	case WEFT_FAMILY_BLAKE2S:
	case WEFT_FAMILY_BLAKE2B:
		/* Its shashes for these are plain C, where it has any. */
		return false;
	case WEFT_FAMILY_CURVE25519:
		return tier == WEFT_TIER_generic && WEFT_CPU_HAS(ADX) &&
		       WEFT_CPU_HAS(BMI2);
	case WEFT_FAMILY_P256:
		return false;
	default:
		return chacha_favours_kernel(family, tier);
	}
}

static int aes_kernel_priority(enum weft_family family)
{
	bool gcm = family == WEFT_FAMILY_GCM, xts = family == WEFT_FAMILY_XTS;
	bool uses_avx = xts ? WEFT_KERNEL_USES_VAES :
			gcm ? WEFT_KERNEL_HAS_AVX_GCM :
			      WEFT_KERNEL_HAS_VAES_CTR;

	if (!uses_avx || !WEFT_CPU_HAS(AVX))
		return xts ? 401 : 400;
	if (!WEFT_CPU_HAS(VAES) || !WEFT_CPU_HAS(VPCLMULQDQ))
		return 500;
	if (!WEFT_CPU_HAS(AVX512VL))
		return gcm && !WEFT_KERNEL_HAS_VAES_AVX2_GCM ? 500 : 600;
	if (!downclocks())
		return 800;
	/* Until then it had 256-bit drivers for AVX-512's registers. */
	return WEFT_KERNEL_HAS_VAES_AVX2_GCM ? 600 : 700;
}

static int sha2_kernel_priority(enum weft_family family)
{
	if (family == WEFT_FAMILY_SHA256 && WEFT_CPU_HAS(SHA_NI))
		return 250;
	if (WEFT_CPU_HAS(AVX2))
		return 170;
	if (WEFT_CPU_HAS(AVX))
		return 160;
	return WEFT_CPU_HAS(SSSE3) ? 150 : WEFT_PLAIN_C_PRIORITY;
}

int weft_cpu_kernel_priority(enum weft_family family)
{
	int chacha = WEFT_CPU_HAS(SSSE3) ? 300 : WEFT_PLAIN_C_PRIORITY;
	int poly1305 = 300;

	switch (family) {
	case WEFT_FAMILY_CTR:
	case WEFT_FAMILY_XTS:
	case WEFT_FAMILY_GCM:
		return aes_kernel_priority(family);
	case WEFT_FAMILY_SHA256:
	case WEFT_FAMILY_SHA512:
		return sha2_kernel_priority(family);
	case WEFT_FAMILY_CHACHA:
		return chacha;
	case WEFT_FAMILY_POLY1305:
		return poly1305;
	case WEFT_FAMILY_CHACHAPOLY:
		return (chacha + poly1305) / 2;
	case WEFT_FAMILY_CURVE25519:
		return WEFT_CPU_HAS(ADX) && WEFT_CPU_HAS(BMI2) ?
			       200 :
			       WEFT_PLAIN_C_PRIORITY;
	default:
		return WEFT_PLAIN_C_PRIORITY;
	}
}
