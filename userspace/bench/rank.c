// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Which tier the module would choose. Its own cpu.c says, with these in place
 * of the kernel's headers.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "families.h"

/* What follows the colon in the first CPU's line for @key. */
static char *cpu_field(const char *key)
{
	static char line[8192];
	FILE *file = fopen("/proc/cpuinfo", "r");

	while (file && fgets(line, sizeof(line), file)) {
		if (!strcmp(strtok(line, "\t"), key)) {
			fclose(file);
			return strtok(NULL, "\t:") ?: "";
		}
	}
	errx(1, "/proc/cpuinfo has no '%s'", key);
}

static bool cpuinfo_lists(const char *key, const char *word)
{
	for (char *item = strtok(cpu_field(key), "\n "); item;
	     item = strtok(NULL, "\n "))
		if (!strcasecmp(item, word))
			return true;
	return false;
}

#define cpuinfo_number(key) strtoul(cpu_field(key), NULL, 0)

#ifdef __x86_64__
enum {
	X86_VENDOR_INTEL,
	X86_VENDOR_AMD,
	X86_VENDOR_UNKNOWN
};
enum {
	XFEATURE_MASK_SSE,
	XFEATURE_MASK_YMM,
	XFEATURE_MASK_AVX512
};

static struct {
	unsigned int x86_vendor, x86, x86_model;
} boot_cpu_data = { X86_VENDOR_UNKNOWN };

static __attribute__((constructor)) void identify_cpu(void)
{
	if (cpuinfo_lists("vendor_id", "GenuineIntel"))
		boot_cpu_data.x86_vendor = X86_VENDOR_INTEL;
	if (cpuinfo_lists("vendor_id", "AuthenticAMD"))
		boot_cpu_data.x86_vendor = X86_VENDOR_AMD;
	boot_cpu_data.x86 = cpuinfo_number("cpu family");
	boot_cpu_data.x86_model = cpuinfo_number("model");
}

#define boot_cpu_has(feature) \
	cpuinfo_lists("flags", &#feature[strlen("X86_FEATURE_")])
/* No rank depends on these. */
#define cpu_has_xfeatures(state, name) ((void)(state), true)
#define WEFT_KERNEL_USES_VAES true
#else
#define cpu_have_named_feature(feature) cpuinfo_lists("Features", #feature)
#define MIDR_CPU_MODEL(implementer, part) ((implementer) << 24 | (part) << 4)
#define MIDR_CPU_MODEL_MASK MIDR_CPU_MODEL(0xffU, 0xfff)
#define read_cpuid_id()                                   \
	MIDR_CPU_MODEL(cpuinfo_number("CPU implementer"), \
		       cpuinfo_number("CPU part"))
#define ARM_CPU_IMP_ARM 0x41
#define MIDR_QCOM_KRYO_2XX_SILVER MIDR_CPU_MODEL(0x51, 0x801)
#define MIDR_QCOM_KRYO_3XX_SILVER MIDR_CPU_MODEL(0x51, 0x803)
#define MIDR_QCOM_KRYO_4XX_SILVER MIDR_CPU_MODEL(0x51, 0x805)
#define on_each_cpu(function, argument, wait) function(argument)
#define WRITE_ONCE(variable, value) ((variable) = (value))
#endif

#define BIT(n) (1UL << (n))

#include "cpu.inc"

int best_tier(enum operation operation)
{
	enum weft_family family = family_of(operation);
	enum weft_tier tier, best = WEFT_TIER_generic;
	/* One more than the tier, once it is known. */
	static int known[WEFT_NR_FAMILIES];

	if (!known[family]) {
		for_each_tier(tier)
			if (tiers_of(operation) & 1U << tier &&
			    weft_cpu_rank(family, tier) >
				    weft_cpu_rank(family, best))
				best = tier;
		known[family] = best + 1;
	}
	return known[family] - 1;
}
