// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What x86 knows about its CPU beyond the features, which come from the host. */
#include <asm/cpufeature.h>
#include <asm/cpuid/api.h>
#include <asm/cpu_device_id.h>
#include <linux/export.h>
#include <linux/init.h>
#include <linux/string.h>

/* The first four letters of the vendors' names. */
#define GENU 0x756e6547
#define AUTH 0x68747541

static void __init avoid_slow_512_bits(struct cpuinfo_um *cpu)
{
#ifdef X86_FEATURE_PREFER_YMM
	/* Skylake-X, Ice Lake and Tiger Lake. */
	static const char models[] = "\x55\x6a\x6c\x7d\x7e\x9d\x8c\x8d";

	if (cpu->x86_vendor == X86_VENDOR_INTEL && cpu->x86 == 6 &&
	    strchr(models, cpu->x86_model))
		set_cpu_cap(cpu, X86_FEATURE_PREFER_YMM);
#endif
}

static int __init identify_cpu(void)
{
	struct cpuinfo_um *cpu = &boot_cpu_data;
	u32 vendor, version, unused;

	cpuid_count(0, 0, &unused, &vendor, &unused, &unused);
	cpuid_count(1, 0, &version, &unused, &unused, &unused);
	cpu->x86_vendor = vendor == GENU ? X86_VENDOR_INTEL :
			  vendor == AUTH ? X86_VENDOR_AMD :
					   X86_VENDOR_UNKNOWN;
	cpu->x86 = (version >> 8 & 0xf) + (version >> 20 & 0xff);
	cpu->x86_model = (version >> 4 & 0xf) | (version >> 12 & 0xf0);
	cpu->x86_vfm = cpu->x86_vendor << 16 | cpu->x86 << 8 | cpu->x86_model;
	avoid_slow_512_bits(cpu);
	/* The host does not list this one, and NH's AVX2 driver asks for it. */
	if (boot_cpu_has(X86_FEATURE_XSAVE))
		set_cpu_cap(cpu, X86_FEATURE_OSXSAVE);
	return 0;
}
early_initcall(identify_cpu);

/* As on x86, but it leaves the features that depend on the named ones. */
static int __init hide_features(char *names)
{
	unsigned long *features = (void *)boot_cpu_data.x86_capability;
	const char *name;

	while ((name = strsep(&names, ",")))
		for (int i = 0; i < NCAPINTS * 32; i++)
			if (x86_cap_flags[i] && !strcmp(x86_cap_flags[i], name))
				clear_bit(i, features);
	return 1;
}
__setup("clearcpuid=", hide_features);

/* Crypto code lists features or models, and never both in one entry. */
const struct x86_cpu_id *x86_match_cpu(const struct x86_cpu_id *id)
{
	for (; id->feature || id->model; id++)
		if (id->feature ? boot_cpu_has(id->feature) :
				  id->vendor == boot_cpu_data.x86_vendor &&
					  id->family == boot_cpu_data.x86 &&
					  id->model == boot_cpu_data.x86_model)
			return id;
	return NULL;
}
EXPORT_SYMBOL(x86_match_cpu);
