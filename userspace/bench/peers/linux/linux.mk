# SPDX-License-Identifier: GPL-2.0 OR MIT
#
# Linux's own code, from Debian's source package: $(OUT)/linux/VARIANT.o is what
# the kernel runs on a CPU with the features of that variant.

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

LIBRARY := $(addprefix lib/crypto/,chacha.c libchacha.c poly1305.c poly1305-donna64.c \
	chacha20poly1305.c memneq.c utils.c)
HEADERS := include/linux/kconfig.h $(addprefix include/crypto/,chacha.h poly1305.h \
	chacha20poly1305.h internal/poly1305.h utils.h)

ifeq ($(MACHINE),x86_64)
LINUX_VARIANTS := portable scalar ssse3 avx avx2 avx512
CHACHA_GLUE := arch/x86/crypto/chacha_glue.c
ARCH_C := arch/x86/crypto/poly1305_glue.c
ARCH_ASM := $(addprefix arch/x86/crypto/,poly1305-x86_64-cryptogams.S \
	$(foreach isa,ssse3 avx2 avx512vl,chacha-$(isa)-x86_64.S))
else ifeq ($(MACHINE),aarch64)
LINUX_VARIANTS := portable neon
CHACHA_GLUE := arch/arm64/crypto/chacha-neon-glue.c
ARCH_C := arch/arm64/crypto/poly1305-glue.c
ARCH_ASM := $(addprefix arch/arm64/crypto/,poly1305-armv8.S chacha-neon-core.S)
ARCH_ASFLAGS := -Dpoly1305_init=poly1305_init_arm64
PERLASM_ARGS := void /dev/stdout
else
LINUX_VARIANTS := portable
endif

# Where a file turns from library functions to what needs the rest of the kernel.
CUT_chacha_glue.c := /^EXPORT_SYMBOL(chacha_crypt_arch)/q
CUT_chacha-neon-glue.c := $(CUT_chacha_glue.c)
CUT_poly1305_glue.c := /^EXPORT_SYMBOL(poly1305_final_arch)/q
CUT_poly1305-glue.c := $(CUT_poly1305_glue.c)
CUT_chacha20poly1305.c := /^static$$/Q

# What Debian's kernels are compiled with, less what they patch out at boot.
LINUX_CFLAGS := -std=gnu11 -O2 -mgeneral-regs-only -fno-strict-aliasing -fno-strict-overflow \
	-fno-delete-null-pointer-checks -fconserve-stack -falign-functions=16 \
	-fstack-protector-strong -ftrivial-auto-var-init=zero -Wno-unused
LINUX_ARCH_FLAGS = -DCONFIG_AS_AVX512 -DCONFIG_CRYPTO_ARCH_HAVE_LIB_CHACHA \
	-DCONFIG_CRYPTO_ARCH_HAVE_LIB_POLY1305 -DCHACHA_GLUE='"$(SRC)/$(CHACHA_GLUE)"' \
	$(addprefix $(SRC)/,$(ARCH_C) $(ARCH_ASM:.S=.o))

SRC := $(OUT)/linux/src
WITHOUT_INCLUDES := sed -e '/^\# *include/d'

$(SRC)/original:
	mkdir -p $(@D)
	source=$$($(ROOT)/scripts/kernel-source) && ln -sfn "$$source" $@

$(addprefix $(SRC)/,$(LIBRARY) $(HEADERS) $(CHACHA_GLUE) $(ARCH_C)): $(SRC)/%: linux/linux.mk \
		| $(SRC)/original
	mkdir -p $(@D)
	$(WITHOUT_INCLUDES) -e '$(CUT_$(@F))' $(SRC)/original/$* >$@

$(SRC)/%.S: | $(SRC)/original
	mkdir -p $(@D)
	original=$(SRC)/original/$*; \
	if [ -f $$original.S ]; then cat $$original.S; else perl $$original.pl $(PERLASM_ARGS); fi >$@
	$(WITHOUT_INCLUDES) -i $@

$(SRC)/%.o: $(SRC)/%.S linux/linkage.inc
	$(CC) -c -o $@ -D__KERNEL__ -DCONFIG_AS_AVX512 $(ARCH_ASFLAGS) -Wa,--noexecstack \
		-include linux/linkage.inc $<

$(OUT)/linux/%.o: linux/linux.c linux/kernel.h ../contender.h \
		$(addprefix $(SRC)/,$(LIBRARY) $(HEADERS) $(CHACHA_GLUE) $(ARCH_C) $(ARCH_ASM:.S=.o))
	$(CC) -r -o $@ $(PEER_CFLAGS) $(LINUX_CFLAGS) -I$(SRC)/include -include linux/kernel.h \
		-DVARIANT_NAME='"$*"' -DTIER='"$(or $(TIER_$*),$*)"' $(KEYS_$*:%=-DKEY_%) $(FLAGS_$*) \
		-DCPU_TEST='$(or $(CPU_TEST_$*),true)' $< $(addprefix $(SRC)/,$(LIBRARY)) \
		$(if $(filter-out portable,$*),$(LINUX_ARCH_FLAGS))
