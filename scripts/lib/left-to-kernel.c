// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Prints which of AES's modes the rules leave to each kernel, on some x86 CPUs. */
#include <stdio.h>

#include "traits.h"

#define ZEN_3 (ON_SSSE3 | ON_AVX | ON_AVX2 | ON_VAES)
#define ZEN_5 (ZEN_3 | ON_AVX512 | ON_IFMA | ON_ZEN5_OR_LATER)

#define LINUX_6_12 (WEFT_ON_AVX_XTS | WEFT_ON_AVX_GCM)
#define LINUX_7_3 (LINUX_6_12 | WEFT_ON_AVX_CTR | WEFT_ON_VAES_AVX2_GCM)

#define NAME_IF_LEFT(family)                                               \
	(weft_find_rule(weft_kernel_is_faster, WEFT_FAMILY_##family, tier, \
			conditions) ?                                      \
		 " " #family :                                             \
		 "")

static void print(const char *machine, enum weft_tier tier, u32 conditions)
{
	printf("%s:%s%s%s%s%s%s%s\n", machine, NAME_IF_LEFT(XTS),
	       NAME_IF_LEFT(GCM), NAME_IF_LEFT(CTR), NAME_IF_LEFT(CBC),
	       NAME_IF_LEFT(ESSIV), NAME_IF_LEFT(CMAC), NAME_IF_LEFT(CCM));
}

int main(void)
{
	print("Zen 3, 6.1", WEFT_TIER_vaes_avx2, ZEN_3);
	print("Zen 3, 6.12", WEFT_TIER_vaes_avx2, ZEN_3 | LINUX_6_12);
	print("Zen 3, 7.3", WEFT_TIER_vaes_avx2, ZEN_3 | LINUX_7_3);
	print("Zen 5, 6.1", WEFT_TIER_vaes_avx512, ZEN_5);
	print("Zen 5, 6.12", WEFT_TIER_vaes_avx512, ZEN_5 | LINUX_6_12);
	print("Zen 5, 7.3", WEFT_TIER_vaes_avx512, ZEN_5 | LINUX_7_3);
	print("No AES-NI, 6.12", WEFT_TIER_generic, ON_SSSE3 | LINUX_6_12);
	return 0;
}
