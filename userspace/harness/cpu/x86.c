// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Which tiers an x86 CPU runs. */
#include <cpuid.h>

#include "harness.h"

/* The built-in checks the XSAVE state too. */
#define HAS_XMM3 __builtin_cpu_supports("sse3")
#define HAS_SSSE3 __builtin_cpu_supports("ssse3")
#define HAS_XMM4_1 __builtin_cpu_supports("sse4.1")
#define HAS_AVX __builtin_cpu_supports("avx")
#define HAS_AVX2 __builtin_cpu_supports("avx2")
#define HAS_BMI1 __builtin_cpu_supports("bmi")
#define HAS_BMI2 __builtin_cpu_supports("bmi2")
#define HAS_ADX __builtin_cpu_supports("adx")
#define HAS_AVX512F __builtin_cpu_supports("avx512f")
#define HAS_AVX512IFMA __builtin_cpu_supports("avx512ifma")
#define HAS_AVX512VL __builtin_cpu_supports("avx512vl")
#define HAS_AVX512BW __builtin_cpu_supports("avx512bw")
#define HAS_AVX512DQ __builtin_cpu_supports("avx512dq")
#define HAS_AES __builtin_cpu_supports("aes")
#define HAS_PCLMULQDQ __builtin_cpu_supports("pclmul")
#define HAS_VPCLMULQDQ __builtin_cpu_supports("vpclmulqdq")
#define HAS_VAES (extended_features().ecx & bit_VAES)
#define HAS_SHA_NI (extended_features().ebx & bit_SHA)
#define WEFT_CPU_HAS(feature) HAS_##feature

struct cpuid_leaf {
	unsigned int eax, ebx, ecx, edx;
};

/* For what Clang's built-in has no name. */
static struct cpuid_leaf extended_features(void)
{
	struct cpuid_leaf leaf = {};

	__get_cpuid_count(7, 0, &leaf.eax, &leaf.ebx, &leaf.ecx, &leaf.edx);
	return leaf;
}

unsigned long harness_tiers(enum weft_family family)
{
	/* A constructor may ask before the compiler's own has run. */
	__builtin_cpu_init();
	return weft_family_tiers(family);
}
