# SPDX-License-Identifier: GPL-2.0 OR MIT
#
# The variants of Linux's hashes. Where one has no assembly for a hash, it has
# the C that the kernel would run.

ifeq ($(MACHINE),x86_64)
HASH_VARIANTS := hash-bmi2 hash-ssse3 hash-avx hash-avx2 hash-avx512 hash-shani
HASH_ARCH := sha256.h sha512.h blake2s.h blake2s-core.o sha256-ni-asm.o \
	$(foreach isa,ssse3 avx avx2,sha256-$(isa)-asm.o sha512-$(isa)-asm.o)
HASHES_IN_ASSEMBLY := SHA256 SHA512 BLAKE2S

sha2_in = -DCALL_sha256_blocks_x86=sha256_blocks_$(1) -DCALL_sha512_blocks_x86=sha512_blocks_$(2)
FLAGS_hash-bmi2 := $(call sha2_in,generic,generic)
FLAGS_hash-ssse3 := $(call sha2_in,ssse3,ssse3)
FLAGS_hash-avx := $(call sha2_in,avx,avx) -DNEEDS_MORE
FLAGS_hash-avx2 := $(call sha2_in,avx2,avx2)
FLAGS_hash-avx512 := $(FLAGS_hash-avx2)
FLAGS_hash-shani := $(call sha2_in,ni,ssse3)

$(foreach isa,ssse3 avx avx2,$(eval KEYS_hash-$(isa) := blake2s_use_ssse3))
KEYS_hash-avx512 := blake2s_use_ssse3 blake2s_use_avx512
KEYS_hash-shani := have_sha_ni

TIER_hash-avx := ssse3
CPU_TEST_hash-avx := $(CPU_TEST_avx)
else ifeq ($(MACHINE),aarch64)
HASH_VARIANTS := hash-neon hash-ce hash-sha3
HASH_ARCH := sha256.h sha512.h sha3.h sha256-core.o sha512-core.o sha256-ce.o sha512-ce-core.o \
	sha3-ce-core.o
HASHES_IN_ASSEMBLY := SHA256 SHA512 SHA3

KEYS_hash-neon := have_neon
KEYS_hash-ce := have_neon have_ce have_sha512_insns
KEYS_hash-sha3 := have_neon have_sha3
FLAGS_hash-sha3 := -DNEEDS_MORE

# Weft has scalar code where these have vector code.
TIER_hash-neon := generic
TIER_hash-sha3 := generic
CPU_TEST_hash-sha3 := getauxval(AT_HWCAP) & HWCAP_SHA3

# One script writes either, by the name of its output.
$(call arch_library,sha256-core.S sha512-core.S): | $(SRC)/original
	mkdir -p $(@D)
	cd $(@D) && perl $(SRC)/original/$(ARCH_LIBRARY)/sha2-armv8.pl void $(@F)
endif

ALL_HASH_VARIANTS := hash-generic $(HASH_VARIANTS)
LINUX_VARIANTS += $(ALL_HASH_VARIANTS)
$(foreach variant,$(ALL_HASH_VARIANTS),$(eval TIER_$(variant) ?= $(variant:hash-%=%)))

$(call objects,$(ALL_HASH_VARIANTS)): linux/hash.c $(call headers,blake2b blake2s hmac sha2 sha3) \
	$(call library,blake2b.c blake2s.c sha256.c sha512.c sha3.c)

$(call objects,$(HASH_VARIANTS)): $(call arch_library,$(HASH_ARCH))
$(call objects,$(HASH_VARIANTS)): LINUX_CFLAGS += $(HASHES_IN_ASSEMBLY:%=-DCONFIG_CRYPTO_LIB_%_ARCH)
