# SPDX-License-Identifier: GPL-2.0 OR MIT
# Usage: make [run|interop|fuzz] [PROTOCOLS='hpke ...'] [KERNEL=...] [ARGS=...]
#
# A protocol's folder holds any of these:
#
#	test-*.c	cmocka tests, for "run", which adds selftests/protocols' examples
#	peer.c		the commands with which test_*.py meets a library, for "interop"
#	fuzz-*.c	one libFuzzer target each, for "fuzz"
#	other *.c	what those share
#
# All link Kbuild's objects for weft.ko. With SANITIZE=n they link its objects
# for the protocols too, which are otherwise compiled with ASan and UBSan.

ROOT := $(abspath ../..)
KERNEL ?= 6.12-amd64
WEFT_BUILD ?= $(ROOT)/build/$(KERNEL)
PROTOCOLS ?= $(notdir $(basename $(wildcard $(ROOT)/selftests/protocols/examples/*.c)))
SANITIZE ?= $(if $(filter %-arm64,$(KERNEL)),n,y)
FUZZ_ARGS ?= -seed=1 -runs=200000
FUZZERS ?= %

ifneq ($(filter %-arm64,$(KERNEL)),)
sysroot := $(shell $(ROOT)/scripts/sysroot arm64)
override CC := aarch64-linux-gnu-gcc --sysroot=$(sysroot)
emulator := qemu-aarch64 -cpu max,pauth=off,sve=off -L $(sysroot)
endif

variant := $(if $(filter y,$(SANITIZE)),sanitized,kbuild)
ifneq ($(filter fuzz,$(MAKECMDGOALS)),)
variant := fuzz
override CC := clang-19
coverage := -fsanitize=fuzzer-no-link
endif
out := $(WEFT_BUILD)/protocol-tests/$(variant)

include ../harness/harness.mk
include ../harness/exports.mk

ifeq ($(variant),kbuild)
protocol-objects = $(filter $(WEFT_BUILD)/module/protocols/$(1)/%,$(PROTOCOL_OBJECTS))
else
protocol-objects = $(patsubst %,$(out)/module/protocols/%.o,$(filter $(1)/%,$(weft-protocols)))
sanitize := -fsanitize=address,undefined -fno-sanitize-recover=all
checked := common/checked-exports.c
wrapped := $(addprefix weft_,hash hash_update hash_many aes_encrypt aead_seal aead_open \
	aead_open_hidden aes_gmac)
endif

cflags := $(HARNESS_CFLAGS) -O2 -g -Wall -Wextra -Wno-unused-parameter -Wno-sign-compare \
	-Wno-missing-field-initializers -Werror -MMD -MP -D_GNU_SOURCE -Icommon \
	-I../unit-tests -I$(ROOT)/selftests/protocols $(CFLAGS)

objects = $(patsubst $(ROOT)/%.c,$(out)/%.o,$(abspath $(1)))
base := $(call objects,$(HARNESS_SOURCES) $(EXPORT_SOURCES) $(checked) \
	../unit-tests/template/random.c) $(EXPORT_OBJECTS) $(WEFT_OBJECTS)
shared = $(call protocol-objects,$(1)) $(base) $(call objects, \
	$(filter-out $(1)/test-% $(1)/fuzz-% $(1)/peer.c,$(wildcard $(1)/*.c)))

.PHONY: run interop fuzz kbuild
.DELETE_ON_ERROR:
.SECONDARY:

run: $(PROTOCOLS:%=$(out)/%-tests)
	@$(ROOT)/scripts/count-tests $(foreach program,$^,'$(emulator) $(program) $(ARGS)')

with-peers := $(patsubst %/peer.c,%,$(wildcard $(PROTOCOLS:%=%/peer.c)))
interop: $(with-peers:%=$(out)/%-peer)
	@WEFT_PEERS=$(out) ./interop $(with-peers) $(ARGS)

fuzzers := $(filter $(FUZZERS),$(subst /fuzz-,-,$(basename $(wildcard $(PROTOCOLS:%=%/fuzz-*.c)))))
fuzz: $(fuzzers:%=$(out)/%-fuzzer)
	@$(ROOT)/scripts/count-tests $(foreach program,$^,'./fuzz $(program) $(FUZZ_ARGS)')

$(out)/hpke-tests: private wrapped += weft_p256_public_key

define link
@echo "  LD      $@"
@$(CC) $(HARNESS_LDFLAGS) $(sanitize) $(wrapped:%=-Wl,--wrap=%) $(LDFLAGS) -o $@ $^ \
	$(1) -lcmocka -lcrypto -lsodium
endef

define compile
@mkdir -p $(@D)
@$(CC) $(cflags) $(1) -c -o $@ $<
endef

define protocol-rules
$(out)/$(1)-tests: $(out)/$(1)-main.o $(call shared,$(1)) $(call objects, \
		$(wildcard $(1)/test-*.c) $(ROOT)/selftests/protocols/examples/$(1).c \
		../unit-tests/template/arena.c)
	$$(link)

$(out)/$(1)-peer: $(call objects,$(1)/peer.c common/peer.c) $(call shared,$(1))
	$$(link)

$(out)/$(1)-%-fuzzer: $(out)/userspace/protocol-tests/$(1)/fuzz-%.o $(call shared,$(1))
	$$(call link,-fsanitize=fuzzer)
endef
$(foreach protocol,$(PROTOCOLS),$(eval $(call protocol-rules,$(protocol))))

$(out)/%-main.o: common/main.c Makefile
	$(call compile,-DEXAMPLES=$*_examples)

# The harness stands for the kernel, which is not under test.
$(out)/userspace/harness/%.o: $(HARNESS)/%.c Makefile
	$(call compile)

$(out)/module/%.o: $(WEFT_MODULE)/%.c Makefile
	$(call compile,$(sanitize) $(coverage) $(PROTOCOL_CFLAGS))

$(out)/%.o: $(ROOT)/%.c Makefile
	$(call compile,$(sanitize))

$(WEFT_OBJECTS) $(EXPORT_OBJECTS) $(PROTOCOL_OBJECTS): kbuild ;

# KBUILD=true spares a rerun of Kbuild when weft.ko has not changed.
KBUILD ?= BUILD_DIR=$(WEFT_BUILD) $(ROOT)/scripts/build $(KERNEL) -s
kbuild:
	@$(KBUILD)

-include $(shell find $(out) -name '*.d' 2>/dev/null)
