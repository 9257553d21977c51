# SPDX-License-Identifier: GPL-2.0 OR MIT
# Usage: make [all|run] [KERNEL=...] [VECTORS=DIR] [ARGS='unit-tests options']
#
# KERNEL is a kernel that scripts/build knows, to test the objects that Kbuild
# made for it; or "sanitized", to test module/generic/ as the host's compiler
# builds it with ASan and UBSan; or "s390x", as a cross compiler builds it for
# that big-endian machine. WEFT_BUILD picks another build directory, and
# KBUILD_ARGS goes to Kbuild. PROFILED=y says that its objects count for gcov.

ROOT := $(abspath ../..)
KERNEL ?= 6.12-amd64
WEFT_BUILD ?= $(ROOT)/build/$(KERNEL)
VECTORS ?= ../shared/vectors

out := $(WEFT_BUILD)/unit-tests
program := $(out)/unit-tests

ifneq ($(filter %-arm64,$(KERNEL)),)
sysroot := $(shell $(ROOT)/scripts/sysroot arm64)
override CC := aarch64-linux-gnu-gcc --sysroot=$(sysroot)
# Only "max" has SHA-512. Pointer authentication and SVE are slow to emulate.
emulator := qemu-aarch64 -cpu max,pauth=off,sve=off -L $(sysroot)
endif

ifeq ($(KERNEL),s390x)
sysroot := $(shell $(ROOT)/scripts/sysroot s390x)
override CC := s390x-linux-gnu-gcc --sysroot=$(sysroot) -mpacked-stack
# With that, the kernel's flags that shape a frame. Without floating-point
# registers to spill to, GCC spills to the stack.
frame-flags := -mbackchain -msoft-float
mode-flags := -fconserve-stack
emulator := qemu-s390x -L $(sysroot)
endif

include ../harness/harness.mk

sanitize := $(if $(filter sanitized,$(KERNEL)), \
	-fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all)
cflags := $(HARNESS_CFLAGS) -I$(ROOT)/selftests -O2 -g -Wall -Wextra -Wno-unused-parameter \
	-Wno-sign-compare -Wno-missing-field-initializers -Werror -MMD -MP $(CFLAGS)

# These are built for each width of number: see curves/width.h.
width-sources := $(addsuffix .c,oracles/numbers oracles/nist \
	$(addprefix curves/,edges modular nist nist_examples ecdsa intercept_numbers))
width-objects = $(width-sources:%.c=$(out)/$(1)/%.o)
sources := $(filter-out $(width-sources),$(wildcard *.c */*.c))
vpath painted-stack.c $(ROOT)/selftests/measure
# The tiers that have vectors, and as TIER@BYTES the widths that a core may ask for.
vector-variants := generic $(filter-out $(weft-scalar-tiers),$(weft-tiers)) \
	$(foreach bytes,16 32,$(weft-wide-tiers:%=%@$(bytes)))
vector-objects := $(vector-variants:%=$(out)/vector/per-tier/%.o)
objects := $(sources:%.c=$(out)/%.o) $(out)/painted-stack.o $(vector-objects) \
	$(call width-objects,256) $(out)/384.o \
	$(HARNESS_SOURCES:$(HARNESS)/%.c=$(out)/harness/%.o)

# See curves/intercept.h.
intercepted := weft_wipe_curve_stack \
	$(foreach bits,256 384,weft_guess_inverse$(bits)_generic weft_p$(bits)_nonces_draw)

.PHONY: all run kbuild
.DELETE_ON_ERROR:

all: $(program)

# From the root, to which a relative VECTORS refers.
run: $(program)
	@fetched=$$(./fetch-vectors) && cd $(ROOT) && \
		$(emulator) $(program) --vectors=$(VECTORS) --fetched="$$fetched" $(ARGS)

$(program): $(objects) $(WEFT_OBJECTS) $(out)/tier_text.lds
	@echo "  LD      $@"
	@$(CC) $(HARNESS_LDFLAGS) $(sanitize) $(if $(PROFILED),--coverage) -o $@ $(filter %.o,$^) \
		$(intercepted:%=-Wl,--wrap=%) \
		-T $(out)/tier_text.lds -lcmocka -lcrypto -lgmp -ljansson -lsodium

define compile
@mkdir -p $(@D)
@$(CC) $(cflags) $(1) -c -o $@ $<
endef

# The tests of the stack call Weft through these, on a stack that is aligned
# only as the kernel's is. An aligned vector move would fault there.
test-flags-x86 := -mgeneral-regs-only

test-flags := -I. -I$(ROOT)/selftests/measure $(test-flags-$(WEFT_ARCH)) $(sanitize) \
	-DINSTRUMENTED=$(if $(sanitize)$(PROFILED),1,0) -DEMULATED=$(if $(emulator),1,0)

$(out)/%.o: %.c Makefile
	$(call compile,$(test-flags))

$(out)/256/%.o: %.c Makefile
	$(call compile,$(test-flags) -DTESTED_BITS=256 -include curves/width.h)

$(out)/384/%.o: %.c Makefile
	$(call compile,$(test-flags) -DTESTED_BITS=384 -include curves/width.h)

# Its names become local, since they are those of the other width.
$(out)/384.o: $(call width-objects,384)
	@$(CC) -r -nostdlib -o $@ $^
	@$$($(CC) -print-prog-name=objcopy) --wildcard --keep-global-symbol='__wrap_*' $@

# $(1) is the tier, and $(2) the bytes to narrow its vectors to, if any.
vector-flags = $(call weft-core-flags,$(1)) $(addprefix -DVEC_USEFUL_BYTES=,$(2)) \
	$(foreach set,$(weft-tier-sets), \
		$(if $(filter $(1),$(weft-$(set)-tiers)),-DIN_SET_$(subst -,_,$(set))))

$(vector-objects): $(out)/vector/per-tier/%.o: vector/per-tier/subjects.c Makefile
	$(call compile,-I. $(call vector-flags,$(word 1,$(subst @, ,$*)),$(word 2,$(subst @, ,$*))))

$(out)/harness/%.o: $(HARNESS)/%.c Makefile
	$(call compile)

$(out)/tier_text.lds: template/tier_text.lds.in $(WEFT_MODULE)/arch/$(WEFT_ARCH)/tiers.h
	@mkdir -p $(@D)
	@($(foreach tier,$(weft-tiers), \
		sed 's/@name@/$(tier)/; s/@tier@/$(subst -,_,$(tier))/' $< &&) true) >$@

ifeq ($(filter sanitized s390x,$(KERNEL)),)
$(WEFT_OBJECTS): kbuild ;

kbuild:
	@BUILD_DIR=$(WEFT_BUILD) $(ROOT)/scripts/build $(KERNEL) -s $(KBUILD_ARGS)
else
generic := $(WEFT_MODULE)/generic
flag-files := Makefile $(WEFT_MODULE)/objects.mk $(WEFT_MODULE)/arch/$(WEFT_ARCH)/tiers.h

$(WEFT_BUILD)/module/generic/%.o: $(generic)/%.c $(flag-files)
	$(call compile,$(sanitize) $(frame-flags) $(mode-flags))

# Of the cores, only the generic tier's are instrumented. The others share their
# source, and would take much longer to compile. So would BLAKE2's unrolled
# rounds, at a minute for each hash.
instrumented = $(filter-out blake2/%,$(filter %.generic,$(1)))
define core-rule
$(WEFT_BUILD)/module/generic/%.$(1).o: $(generic)/%.c $(flag-files)
	$$(call compile,$$(call weft-core-flags,$(1)) $(frame-flags) \
		$$(if $$(call instrumented,$$*.$(1)),$(sanitize)))
endef
$(foreach tier,$(weft-tiers),$(eval $(call core-rule,$(tier))))

-include $(WEFT_OBJECTS:.o=.d)
endif

-include $(patsubst %.o,%.d,$(objects) $(call width-objects,384))
