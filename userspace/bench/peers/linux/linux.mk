# SPDX-License-Identifier: GPL-2.0 OR MIT
#
# Linux's own code, from Debian's source package: $(OUT)/linux/VARIANT.o is what
# the kernel runs on a CPU with the features of that variant.

SRC := $(OUT)/linux/src

objects = $(1:%=$(OUT)/linux/%.o)
sources = $(1:%=$(SRC)/%)
# A C file that one of ours includes, to reach its static functions.
included = $(1:%.c=$(SRC)/%.inc)

HEADERS := include/linux/kconfig.h $(addprefix include/crypto/,aes.h b128ops.h gf128mul.h \
	chacha.h poly1305.h chacha20poly1305.h internal/poly1305.h utils.h)

# What Debian's kernels are compiled with, less what they patch out at boot.
LINUX_CFLAGS := -std=gnu11 -O2 -mgeneral-regs-only -fno-strict-aliasing -fno-strict-overflow \
	-fno-delete-null-pointer-checks -fconserve-stack -falign-functions=16 \
	-fstack-protector-strong -ftrivial-auto-var-init=zero -Wno-unused -Wno-pointer-sign
ASSEMBLER_HAS := -DCONFIG_AS_AVX512 -DCONFIG_AS_VAES -DCONFIG_AS_VPCLMULQDQ
STAND_INS := linux/kernel.h

# Each gives its variants' sources, and for each VARIANT may set TIER_VARIANT,
# FLAGS_VARIANT and CPU_TEST_VARIANT. CUT_FILE is a sed script that drops what
# in FILE needs the rest of the kernel.
include linux/chacha.mk linux/aes.mk linux/hash.mk linux/curves.mk

WITHOUT_INCLUDES := sed -e '/^\# *include *\(<\|".*\.h"\)/d'
RULES := $(wildcard linux/*.mk)

$(SRC)/original:
	mkdir -p $(@D)
	source=$$($(ROOT)/scripts/kernel-source) && ln -sfn "$$source" $@

cut = mkdir -p $(@D) && $(WITHOUT_INCLUDES) -e '$(CUT_$(notdir $(1)))' $(SRC)/original/$(1) >$@

$(SRC)/%.c: $(RULES) | $(SRC)/original
	$(call cut,$*.c)

$(SRC)/%.inc: $(RULES) | $(SRC)/original
	$(call cut,$*.c)

$(SRC)/%.h: $(RULES) | $(SRC)/original
	$(call cut,$*.h)

$(SRC)/%.S: | $(SRC)/original
	mkdir -p $(@D)
	original=$(SRC)/original/$*; \
	if [ -f $$original.S ]; then cat $$original.S; else perl $$original.pl $(PERLASM_ARGS); fi >$@
	$(WITHOUT_INCLUDES) -i $@

$(SRC)/%.o: $(SRC)/%.S linux/linkage.inc
	$(CC) -c -o $@ -D__KERNEL__ $(ASSEMBLER_HAS) $(ARCH_ASFLAGS) -Wa,--noexecstack \
		-include linux/linkage.inc $<

$(call objects,$(LINUX_VARIANTS) $(CHACHA_EXTRAS)): $(OUT)/linux/%.o: ../contender.h \
		$(wildcard linux/*.h) $(call sources,$(HEADERS))
	$(CC) -r -o $@ $(PEER_CFLAGS) $(LINUX_CFLAGS) $(ASSEMBLER_HAS) -I$(SRC) -I$(SRC)/include \
		$(STAND_INS:%=-include %) -DVARIANT_NAME='"$*"' -DTIER='"$(or $(TIER_$*),$*)"' \
		$(KEYS_$*:%=-DKEY_%) $(FLAGS_$*) -DCPU_TEST='$(or $(CPU_TEST_$*),true)' \
		$(filter %.c %.o,$^)
