// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Which tiers an arm64 CPU runs, and how they compare with the kernel's code.
 */
#include "cpu.h"

#include <asm/cpufeature.h>
#include <asm/cputype.h>
#include <linux/smp.h>

#define WEFT_CPU_HAS cpu_have_named_feature

unsigned long weft_cpu_tiers(enum weft_family family)
{
	return weft_family_tiers(family);
}

unsigned int weft_cpu_rank(enum weft_family family, enum weft_tier tier)
{
	/* Scalar code has rotations for free, and NEON takes two steps for one. */
	if (tier == WEFT_TIER_neon && (family == WEFT_FAMILY_BLAKE2S ||
				       family == WEFT_FAMILY_SHA512_MANY))
		return 0;
	return tier + 1;
}

static void note_if_in_order(void *found)
{
	static const u32 in_order[] = {
		MIDR_CPU_MODEL(ARM_CPU_IMP_ARM, 0xd02), /* Cortex-A34 */
		MIDR_CPU_MODEL(ARM_CPU_IMP_ARM, 0xd03), /* Cortex-A53 */
		MIDR_CPU_MODEL(ARM_CPU_IMP_ARM, 0xd04), /* Cortex-A35 */
		MIDR_CPU_MODEL(ARM_CPU_IMP_ARM, 0xd05), /* Cortex-A55 */
		MIDR_CPU_MODEL(ARM_CPU_IMP_ARM, 0xd46), /* Cortex-A510 */
		MIDR_CPU_MODEL(ARM_CPU_IMP_ARM, 0xd80), /* Cortex-A520 */
		MIDR_QCOM_KRYO_2XX_SILVER,
		MIDR_QCOM_KRYO_3XX_SILVER,
		MIDR_QCOM_KRYO_4XX_SILVER,
	};

	for (size_t i = 0; i < ARRAY_SIZE(in_order); i++)
		if ((read_cpuid_id() & MIDR_CPU_MODEL_MASK) == in_order[i])
			WRITE_ONCE(*(bool *)found, true);
}

/* A request may land on any core, so one little core is enough. */
static bool has_in_order_cores(void)
{
	bool found = false;

	on_each_cpu(note_if_in_order, &found, true);
	return found;
}

/* docs/speed.md has the estimates. */
bool weft_cpu_favours_kernel(enum weft_family family, enum weft_tier tier)
{
	/* The kernel has only plain C for these. */
	if (family == WEFT_FAMILY_BLAKE2S || family == WEFT_FAMILY_BLAKE2B ||
	    family == WEFT_FAMILY_CURVE25519 || family == WEFT_FAMILY_P256)
		return false;
	if (family == WEFT_FAMILY_KECCAK)
		return WEFT_CPU_HAS(SHA3);
	if (tier == WEFT_TIER_generic)
		return WEFT_CPU_HAS(ASIMD);
	return (family == WEFT_FAMILY_XTS || family == WEFT_FAMILY_SHA256 ||
		family == WEFT_FAMILY_CHACHA) &&
	       has_in_order_cores();
}

/* AES and SHA-2 are preferred only where the CPU has instructions for them. */
int weft_cpu_kernel_priority(enum weft_family family)
{
	switch (family) {
	case WEFT_FAMILY_CTR:
	case WEFT_FAMILY_XTS:
	case WEFT_FAMILY_GCM:
	case WEFT_FAMILY_CHACHA:
		return 300;
	case WEFT_FAMILY_CHACHAPOLY:
		/* A template, with the mean of its parts'. */
		return 250;
	case WEFT_FAMILY_POLY1305:
	case WEFT_FAMILY_SHA256:
	case WEFT_FAMILY_SHA512:
		return 200;
	default:
		return WEFT_PLAIN_C_PRIORITY;
	}
}
