# SPDX-License-Identifier: GPL-2.0 OR MIT
#
# The variants of Linux's hashes. Where one has no assembly for a hash, it has
# the C that the kernel would run.

HASH_HEADERS := $(addprefix include/crypto/,sha2.h sha3.h sha256_base.h sha512_base.h \
	blake2s.h blake2b.h internal/blake2s.h internal/blake2b.h)
HASH_LIBRARY := $(addprefix lib/crypto/,sha256.c blake2s.c blake2s-generic.c) \
	$(addprefix crypto/,sha512_generic.c sha3_generic.c blake2b_generic.c)

ifeq ($(MACHINE),x86_64)
HASH_VARIANTS := hash-bmi2 hash-ssse3 hash-avx hash-avx2 hash-avx512 hash-shani
HASH_ARCH := $(addprefix arch/x86/crypto/,blake2s-glue.c blake2s-core.o sha256_ni_asm.o \
	$(foreach isa,ssse3 avx avx2,sha256-$(isa)-asm.o sha512-$(isa)-asm.o))

sha2_in = -DSHA256=sha256_transform_$(1) -DSHA512=sha512_transform_$(1)
FLAGS_hash-ssse3 := $(call sha2_in,ssse3) -DKEY_blake2s_use_ssse3
FLAGS_hash-avx := $(call sha2_in,avx) -DKEY_blake2s_use_ssse3 -DNEEDS_MORE
FLAGS_hash-avx2 := $(call sha2_in,rorx) -DKEY_blake2s_use_ssse3
FLAGS_hash-avx512 := $(FLAGS_hash-avx2) -DKEY_blake2s_use_avx512
FLAGS_hash-shani := -DSHA256=sha256_ni_transform -DSHA512=sha512_transform_ssse3

TIER_hash-avx := ssse3
CPU_TEST_hash-avx := $(CPU_TEST_avx)
else ifeq ($(MACHINE),aarch64)
HASH_VARIANTS := hash-neon hash-ce hash-sha3
HASH_GLUE := $(addprefix arch/arm64/crypto/,sha2-ce-glue.c sha512-ce-glue.c sha3-ce-glue.c)
HASH_ARCH := $(addprefix arch/arm64/crypto/,sha256-core.o sha512-core.o)

FLAGS_hash-neon := -DSHA256=sha256_block_neon -DSHA512=sha512_block_data_order
FLAGS_hash-ce := -DSHA2_CE
FLAGS_hash-sha3 := $(FLAGS_hash-neon) -DSHA3_CE -DNEEDS_MORE

# Weft has scalar code where these have vector code.
TIER_hash-neon := generic
TIER_hash-sha3 := generic
CPU_TEST_hash-sha3 := getauxval(AT_HWCAP) & HWCAP_SHA3

$(call objects,hash-ce): $(call sources,$(addprefix arch/arm64/crypto/,sha2-ce-core.o sha512-ce-core.o))
$(call objects,hash-sha3): $(call sources,arch/arm64/crypto/sha3-ce-core.o)

# One script writes either, by the name of its output.
$(call sources,$(HASH_ARCH:.o=.S)): | $(SRC)/original
	mkdir -p $(@D)
	cd $(@D) && perl $(SRC)/original/arch/arm64/crypto/sha512-armv8.pl void $(@F)
endif

$(foreach file,sha512_generic.c sha3_generic.c $(notdir $(HASH_GLUE)), \
	$(eval CUT_$(file) := /^static struct shash_alg/Q))
CUT_blake2b_generic.c := /^EXPORT_SYMBOL(blake2b_compress_generic)/q
CUT_blake2b.h := /^struct blake2b_tfm_ctx/,/^\#endif/{/^\#endif/!d}
CUT_blake2s.c := /^static int __init/Q
CUT_blake2s-glue.c := $(CUT_blake2s.c)

ALL_HASH_VARIANTS := hash-generic $(HASH_VARIANTS)
LINUX_VARIANTS += $(ALL_HASH_VARIANTS)
$(foreach variant,$(ALL_HASH_VARIANTS),$(eval TIER_$(variant) ?= $(variant:hash-%=%)))

$(call objects,$(ALL_HASH_VARIANTS)): linux/hash.c $(call sources,$(HASH_HEADERS) $(HASH_LIBRARY))
$(call objects,$(ALL_HASH_VARIANTS)): STAND_INS += linux/hash-kernel.h
$(call objects,$(HASH_VARIANTS)): $(call sources,$(HASH_ARCH)) $(call included,$(HASH_GLUE))
