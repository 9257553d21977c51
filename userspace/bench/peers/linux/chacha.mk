# SPDX-License-Identifier: GPL-2.0 OR MIT
#
# The variants of Linux's ChaCha and Poly1305.

# The static keys that the kernel would turn on, and the tier of Weft for such a CPU.
KEYS_ssse3 := chacha_use_simd
KEYS_avx := $(KEYS_ssse3) poly1305_use_avx
KEYS_avx2 := $(KEYS_avx) chacha_use_avx2 poly1305_use_avx2
KEYS_skylake-x := $(KEYS_avx2) chacha_use_avx512vl
KEYS_avx512 := $(KEYS_skylake-x) poly1305_use_avx512
KEYS_neon := have_neon

TIER_portable := generic
TIER_scalar := generic
TIER_avx := ssse3
TIER_skylake-x := avx512

# Weft has no tier between SSSE3 and AVX2.
FLAGS_avx := -DNEEDS_MORE
CPU_TEST_avx := __builtin_cpu_supports("avx")

CHACHA_LIBRARY := $(addprefix lib/crypto/,chacha.c libchacha.c poly1305.c poly1305-donna64.c \
	chacha20poly1305.c memneq.c utils.c)

ifeq ($(MACHINE),x86_64)
CHACHA_VARIANTS := scalar ssse3 avx avx2 avx512
# Built only for the estimates.
CHACHA_EXTRAS := skylake-x
CHACHA_GLUE := arch/x86/crypto/chacha_glue.c
CHACHA_ARCH := $(addprefix arch/x86/crypto/,poly1305_glue.c poly1305-x86_64-cryptogams.o \
	$(foreach isa,ssse3 avx2 avx512vl,chacha-$(isa)-x86_64.o))
else ifeq ($(MACHINE),aarch64)
CHACHA_VARIANTS := neon
CHACHA_GLUE := arch/arm64/crypto/chacha-neon-glue.c
CHACHA_ARCH := $(addprefix arch/arm64/crypto/,poly1305-glue.c poly1305-armv8.o chacha-neon-core.o)
ARCH_ASFLAGS := -Dpoly1305_init=poly1305_init_arm64
PERLASM_ARGS := void /dev/stdout
endif

CUT_chacha_glue.c := /^EXPORT_SYMBOL(chacha_crypt_arch)/q
CUT_chacha-neon-glue.c := $(CUT_chacha_glue.c)
CUT_poly1305_glue.c := /^EXPORT_SYMBOL(poly1305_final_arch)/q
CUT_poly1305-glue.c := $(CUT_poly1305_glue.c)
CUT_chacha20poly1305.c := /^static$$/Q

LINUX_VARIANTS += portable $(CHACHA_VARIANTS)

$(call objects,portable): linux/chacha.c $(call sources,$(CHACHA_LIBRARY))

WITH_CHACHA_ARCH := $(call objects,$(CHACHA_VARIANTS) $(CHACHA_EXTRAS))
$(WITH_CHACHA_ARCH): linux/chacha.c $(call sources,$(CHACHA_LIBRARY) $(CHACHA_ARCH)) \
	$(call included,$(CHACHA_GLUE))
$(WITH_CHACHA_ARCH): LINUX_CFLAGS += -DCONFIG_CRYPTO_ARCH_HAVE_LIB_CHACHA \
	-DCONFIG_CRYPTO_ARCH_HAVE_LIB_POLY1305 -DCHACHA_GLUE='"$(call included,$(CHACHA_GLUE))"'
