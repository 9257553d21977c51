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

ifeq ($(MACHINE),x86_64)
CHACHA_VARIANTS := scalar ssse3 avx avx2 avx512
# Built only for the estimates.
CHACHA_EXTRAS := skylake-x
CHACHA_ARCH := poly1305-x86_64-cryptogams.o $(foreach isa,ssse3 avx2 avx512vl,chacha-$(isa)-x86_64.o)
else ifeq ($(MACHINE),aarch64)
CHACHA_VARIANTS := neon
CHACHA_ARCH := poly1305-armv8.o chacha-neon-core.o
PERLASM_ARGS := void /dev/stdout
endif

CUT_chacha20poly1305.c := /^static$$/Q

LINUX_VARIANTS += portable $(CHACHA_VARIANTS)
WITH_CHACHA_ARCH := $(call objects,$(CHACHA_VARIANTS) $(CHACHA_EXTRAS))

$(call objects,portable) $(WITH_CHACHA_ARCH): linux/chacha.c \
	$(call headers,chacha poly1305 chacha20poly1305 internal/poly1305) \
	$(call library,chacha.c chacha-block-generic.c poly1305.c poly1305-donna64.c chacha20poly1305.c)

$(WITH_CHACHA_ARCH): $(call arch_library,chacha.h poly1305.h $(CHACHA_ARCH))
$(WITH_CHACHA_ARCH): LINUX_CFLAGS += -DCONFIG_CRYPTO_LIB_CHACHA_ARCH -DCONFIG_CRYPTO_LIB_POLY1305_ARCH
