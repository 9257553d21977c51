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
	return vec_bytes == 16 || cpu_has_xfeatures(state, NULL);
}

#define AND_HAS(feature) &&boot_cpu_has(X86_FEATURE_##feature)
#define TIER_RUNS(tier, bytes, ...) \
	kernel_saves(bytes) WEFT_NEEDS_##tier(AND_HAS),

bool weft_cpu_runs(enum weft_tier tier)
{
	const bool runs[] = { true, WEFT_SIMD_TIERS(TIER_RUNS) };

	return runs[tier];
}

/* On these, 512-bit code lowers the clock for whatever runs after it. */
static bool downclocks(void)
{
	if (boot_cpu_data.x86_vendor != X86_VENDOR_INTEL ||
	    boot_cpu_data.x86 != 6)
		return false;

	switch (boot_cpu_data.x86_model) {
	case 0x55: /* Skylake-X, Cascade Lake, Cooper Lake */
	case 0x66: /* Cannon Lake */
	case 0x6a: /* Ice Lake-SP */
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

unsigned int weft_cpu_rank(enum weft_tier tier)
{
	if (tier == WEFT_TIER_avx512 && downclocks())
		return 2 * WEFT_TIER_avx2 - 1;
	return 2 * tier;
}

/*
 * Each tier loses where the kernel has code for wider vectors. These are the
 * kernel's conditions, which are not quite ours. docs/speed.md has the figures.
 */
bool weft_cpu_favours_kernel(enum weft_family family, enum weft_tier tier)
{
	bool poly1305 = family == WEFT_FAMILY_POLY1305;

	switch (tier) {
	case WEFT_TIER_generic:
		return boot_cpu_has(X86_FEATURE_SSSE3);
	case WEFT_TIER_ssse3:
		return boot_cpu_has(X86_FEATURE_AVX2) ||
		       (poly1305 && boot_cpu_has(X86_FEATURE_AVX));
	case WEFT_TIER_avx2:
		return boot_cpu_has(X86_FEATURE_AVX512VL);
	case WEFT_TIER_avx512:
		/*
		 * A preferred driver would outrank avx2, which it must not
		 * there.
		 */
		return poly1305 || downclocks();
	default:
		return false;
	}
}
