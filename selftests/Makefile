# SPDX-License-Identifier: GPL-2.0 OR MIT
#
# Builds weft.ko and all that selftests/run needs, for a kernel of
# scripts/tables/kernels.txt. The results go to $(WEFT_BUILD)/selftests.

ROOT := $(abspath ..)
KERNEL ?= 6.12-amd64
WEFT_BUILD ?= $(ROOT)/build/$(KERNEL)
OUT := $(WEFT_BUILD)/selftests
KBUILD := BUILD_DIR=$(WEFT_BUILD) $(ROOT)/scripts/build $(KERNEL)

CFLAGS ?= -O2 -Wall -Wextra -Wno-missing-field-initializers
ifneq ($(filter %-arm64,$(KERNEL)),)
CC := aarch64-linux-gnu-gcc --sysroot=$(shell $(ROOT)/scripts/sysroot arm64)
endif

$(if $(V),,.SILENT:)
.PHONY: all modules measure afalg-tests
all: modules afalg-tests $(patsubst helpers/%.c,$(OUT)/%,$(wildcard helpers/*.c))

# Every suite runs it.
modules measure: $(OUT)/list-algorithms

$(OUT)/module/ecdsa-cases.h: helpers/ecdsa_cases.py
	@mkdir -p $(@D)
	PYTHONPATH=$(ROOT)/proofs python3 -B $< >$@.partial
	mv $@.partial $@

modules: $(OUT)/module/ecdsa-cases.h
	$(KBUILD) $(KBUILD_ARGS)
	$(KBUILD) $(KBUILD_ARGS) M=$(OUT)/module KBUILD_EXTRA_SYMBOLS=$(WEFT_BUILD)/Module.symvers
	nm --undefined-only $(OUT)/module/weft_test.ko >$(OUT)/module/weft_test.imports
	$(KBUILD) $(KBUILD_ARGS) M=$(OUT)/protocols KBUILD_EXTRA_SYMBOLS=$(WEFT_BUILD)/Module.symvers
	nm --undefined-only $(OUT)/protocols/weft_protocols_test.ko \
		>$(OUT)/protocols/weft_protocols_test.imports
	$(KBUILD) $(KBUILD_ARGS) M=$(OUT)/tls-card

# Only the jobs of scripts/jobs/measure.mk need it.
measure:
	$(KBUILD) $(KBUILD_ARGS)
	$(KBUILD) $(KBUILD_ARGS) M=$(OUT)/measure KBUILD_EXTRA_SYMBOLS=$(WEFT_BUILD)/Module.symvers

afalg-tests:
	$(MAKE) -C $(ROOT)/userspace/afalg-tests OUT=$(OUT) CC='$(CC)' CFLAGS='$(CFLAGS)'

$(OUT)/contend: CPPFLAGS += -Ihelpers/arch/$(firstword $(subst -, ,$(shell $(CC) -dumpmachine)))
$(OUT)/contend: helpers/hold.h $(wildcard helpers/arch/*/*.h) module/contention.h
$(OUT)/list-algorithms: $(wildcard catalogue/*.h)
$(OUT)/tls-sweep: $(wildcard helpers/tls/*)
$(OUT)/tls-sweep: tls-card/mark.h
$(OUT)/tls-sweep: LDLIBS += -lssl -lcrypto
$(OUT)/fscrypt $(OUT)/enable-verity: helpers/af-alg.h
$(OUT)/fscrypt: LDLIBS += -lcrypto

# Lazy binding saves the registers in a size that Bochs misreports, and faults
# once all of AVX-512's are in use.
$(OUT)/%: helpers/%.c
	@mkdir -p $(OUT)
	$(CC) -D_GNU_SOURCE $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -Wl,-z,now -o $@ $(filter %.c,$^) $(LDLIBS)
