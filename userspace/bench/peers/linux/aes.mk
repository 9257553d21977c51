# SPDX-License-Identifier: GPL-2.0 OR MIT
#
# The variants of Linux's AES modes, named after its drivers.

TIER_aes-generic := generic

FLAGS_aes-generic := $(foreach mode,CTR XTS GCM,-DCONFIG_CRYPTO_LIB_AES_$(mode))
FLAGS_aesni-avx := -DROUTINES=aesni_avx -DGCM=FLAG_AVX -DNEEDS_MORE
FLAGS_vaes-avx2 := -DROUTINES=vaes_avx2 -DGCM=FLAG_VAES_AVX2
FLAGS_vaes-avx512 := -DROUTINES=vaes_avx512 -DGCM=FLAG_VAES_AVX512

CPU_TEST_aesni-avx := $(CPU_TEST_avx)

ifeq ($(MACHINE),x86_64)
AES_VARIANTS := aesni aesni-avx vaes-avx2 vaes-avx512
AES_ARCH := linux/aes-x86.c $(call included,arch/x86/crypto/aesni-intel_glue.c) \
	$(call arch_library,aes-aesni.o) \
	$(patsubst %,$(SRC)/arch/x86/crypto/%.o,aesni-intel_asm aes-gcm-vaes-avx2 aes-gcm-vaes-avx512 \
		$(foreach name,ctr-avx xts-avx gcm-aesni,aes-$(name)-x86_64))
else ifeq ($(MACHINE),aarch64)
AES_VARIANTS := ce
AES_ARCH := linux/aes-arm64.c $(call included,arch/arm64/crypto/ghash-ce-glue.c) \
	$(call sources,arch/arm64/crypto/ghash-ce-core.o) $(call library,gf128mul.c) \
	$(call sources,arch/arm64/crypto/aes-ce-ccm-core.o) \
	$(call library,sha1.c sha256.c) $(call headers,hmac sha1 sha2) \
	$(call arch_library,aes-ce.o aes-ce-core.o sha1.h sha1-ce-core.o sha256.h sha256-core.o \
		sha256-ce.o)
FLAGS_ce := -DCONFIG_ARM64 -DCONFIG_CRYPTO_LIB_SHA1_ARCH -DCONFIG_CRYPTO_LIB_SHA256_ARCH
KEYS_ce := have_neon have_ce

# It includes this.
$(call arch_library,aes-ce.o): $(call arch_library,aes-modes.S)
endif

CUT_xts.h := /^static inline int xts_verify_key/,/^}/d
CUT_aesni-intel_glue.c := /^struct aes_gcm_key {/,$$!d; /^static int common_rfc4106/Q
CUT_ghash-ce-glue.c := /^static int gcm_aes_setauthsize/Q

LINUX_VARIANTS += aes-generic $(AES_VARIANTS)

$(call objects,aes-generic $(AES_VARIANTS)): $(call library,aes.c) \
	$(call headers,aes aes-ctr aes-gcm aes-xts b128ops gcm gf128hash gf128mul ghash xts)

$(call objects,aes-generic): linux/aes-generic.c $(call library,gf128hash.c)

$(call objects,$(AES_VARIANTS)): $(AES_ARCH) $(call arch_library,aes.h)
$(call objects,$(AES_VARIANTS)): LINUX_CFLAGS += -DCONFIG_CRYPTO_LIB_AES_ARCH -DKEY_have_aes
