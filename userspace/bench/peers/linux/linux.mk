# SPDX-License-Identifier: GPL-2.0 OR MIT
#
# The newest Linux's own code, from Debian's source package: $(OUT)/linux/VARIANT.o
# is what the kernel runs on a CPU with the features of that variant.

LINUX_SOURCE ?= $$($(ROOT)/scripts/kernel-source --series newest)

SRC := $(OUT)/linux/source
ARCH_LIBRARY := lib/crypto/$(if $(filter x86_64,$(MACHINE)),x86,arm64)

objects = $(1:%=$(OUT)/linux/%.o)
sources = $(1:%=$(SRC)/%)
headers = $(1:%=$(SRC)/include/crypto/%.h)
library = $(1:%=$(SRC)/lib/crypto/%)
arch_library = $(1:%=$(SRC)/$(ARCH_LIBRARY)/%)
# A C file that one of ours includes, to reach its static functions.
included = $(1:%.c=$(SRC)/%.inc)

# What Debian's kernels are compiled with, less what they patch out at boot.
LINUX_CFLAGS := -std=gnu11 -fms-extensions -O2 -mgeneral-regs-only -fno-strict-aliasing \
	-fno-strict-overflow -fno-delete-null-pointer-checks -fconserve-stack -falign-functions=16 \
	-fstack-protector-strong -ftrivial-auto-var-init=zero -Wno-unused -Wno-pointer-sign

# Each gives its variants' sources and headers, and for each VARIANT may set
# TIER_VARIANT, KEYS_VARIANT, FLAGS_VARIANT and CPU_TEST_VARIANT. CUT_FILE is a sed
# script that drops what in FILE needs the rest of the kernel.
include linux/chacha.mk linux/aes.mk linux/hash.mk linux/curves.mk

# kernel.h stands in for every header that no variant lists.
WITHOUT_INCLUDES := sed -e '/^\# *include *\(<\(linux\|asm\|generated\)\/\|"fips\)/d' \
	-e 's/^\#include \(<crypto.*>\).*/\#if __has_include(\1)\n&\n\#endif/'
# A variant fixes at build time what the kernel finds out at boot.
WITHOUT_INIT := -e '/^\#define .*_mod_init_arch/Q; /^static .* __\(init\|exit\) /,/^}/d'
RULES := $(wildcard linux/*.mk)

$(SRC)/original:
	mkdir -p $(@D)
	source=$(LINUX_SOURCE) && ln -sfn "$$source" $@

cut = mkdir -p $(@D) && \
	$(WITHOUT_INCLUDES) $(WITHOUT_INIT) -e '$(CUT_$(notdir $(1)))' $(SRC)/original/$(1) >$@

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
	$(CC) -c -o $@ -D__KERNEL__ -Wa,--noexecstack -include linux/linkage.inc $<

$(call objects,$(LINUX_VARIANTS) $(CHACHA_EXTRAS)): $(OUT)/linux/%.o: ../contender.h \
		$(wildcard linux/*.h) $(call sources,include/linux/kconfig.h) \
		$(call headers,utils) $(call library,memneq.c utils.c)
	$(CC) -r -o $@ $(PEER_CFLAGS) $(LINUX_CFLAGS) -I$(SRC) -I$(SRC)/include \
		-I$(SRC)/$(ARCH_LIBRARY) -include linux/kernel.h \
		-DVARIANT_NAME='"$*"' -DTIER='"$(or $(TIER_$*),$*)"' $(KEYS_$*:%=-DKEY_%) \
		$(FLAGS_$*) -DCPU_TEST='$(or $(CPU_TEST_$*),true)' $(filter %.c %.o,$^)
