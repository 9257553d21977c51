# SPDX-License-Identifier: GPL-2.0 OR MIT
#
# The variants of Linux's AES modes, named after its XTS drivers.

TIER_aes-generic := generic
TIER_aesni-avx := aesni
TIER_avx10-256 := vaes-avx512
TIER_avx10-512 := vaes-avx512

# Linux 6.12 has no VAES in CTR, nor in GCM without AVX-512.
FLAGS_aesni-avx := -DXTS=aesni_avx -DGCM=FLAG_AVX -DNEEDS_MORE
FLAGS_vaes-avx2 := -DXTS=vaes_avx2 -DGCM=FLAG_AVX
FLAGS_avx10-256 := -DXTS=vaes_avx10_256 -DGCM=FLAG_AVX10_256
FLAGS_avx10-512 := -DXTS=vaes_avx10_512 -DGCM=FLAG_AVX10_512

CPU_TEST_aesni-avx := __builtin_cpu_supports("avx")
$(foreach variant,vaes-avx2 avx10-256 avx10-512, \
	$(eval CPU_TEST_$(variant) := __builtin_cpu_supports("vpclmulqdq")))

AES_LIBRARY := $(addprefix lib/crypto/,aes.c gf128mul.c memneq.c utils.c)

ifeq ($(MACHINE),x86_64)
AES_VARIANTS := aesni aesni-avx vaes-avx2 avx10-256 avx10-512
AES_DRIVER := linux/aes-x86.c
AES_GLUE := arch/x86/crypto/aesni-intel_glue.c
AES_ARCH := $(addprefix arch/x86/crypto/,aesni-intel_asm.o aes_ctrby8_avx-x86_64.o \
	$(foreach name,xts-avx gcm-aesni gcm-avx10,aes-$(name)-x86_64.o))
else ifeq ($(MACHINE),aarch64)
AES_VARIANTS := ce
AES_DRIVER := linux/aes-arm64.c
AES_GLUE := arch/arm64/crypto/ghash-ce-glue.c
AES_ARCH := $(addprefix arch/arm64/crypto/,aes-ce-glue.c aes-ce.o aes-ce-core.o ghash-ce-core.o)

# It includes this.
$(call sources,arch/arm64/crypto/aes-ce.o): $(call sources,arch/arm64/crypto/aes-modes.S)
endif

CUT_aes_generic.c := /^static struct crypto_alg/Q
CUT_aesni-intel_glue.c := /^struct aes_gcm_key {/,$$!d; /^static int common_rfc4106/Q
CUT_aes-ce-glue.c := /^EXPORT_SYMBOL(ce_aes_expandkey)/q
CUT_ghash-ce-glue.c := /^static .* ghash_\(init\|update\|final\|setkey\|alg\)\b/,/^}/d; \
	/^static int gcm_aes_setauthsize/,/^}/d; /^static void gcm_calculate_auth_mac/Q

LINUX_VARIANTS += aes-generic $(AES_VARIANTS)

$(call objects,aes-generic): linux/aes-generic.c $(call sources,$(AES_LIBRARY)) \
	$(call included,crypto/aes_generic.c)

$(call objects,$(AES_VARIANTS)): $(AES_DRIVER) $(call sources,$(AES_LIBRARY) $(AES_ARCH)) \
	$(call included,$(AES_GLUE))
