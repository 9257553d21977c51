# SPDX-License-Identifier: GPL-2.0 OR MIT
# Usage: make [CC=...] [OUT=DIRECTORY]
#
# Builds libweft.a from the module's own sources: the exported functions but those
# on scatterlists, and the protocols. See docs/library.md.

ROOT := $(abspath ../..)
OUT ?= $(ROOT)/build/lib
CFLAGS ?= -O2 -g
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)

WEFT_BUILD := $(OUT)
include ../harness/harness.mk
include $(WEFT_MODULE)/protocols/objects.mk

exporting := $(weft-exports:%=module/glue/%) $(weft-protocols:%=module/protocols/%)
runtime := $(addprefix userspace/,lib/memory $(addprefix harness/,harness ranking strings cpu/$(WEFT_ARCH)))
objects := $(WEFT_OBJECTS) $(patsubst %,$(OUT)/%.o,$(exporting) $(runtime))

# glue/ is searched last, since it has headers for the kernel of the same names.
cflags := $(HARNESS_CFLAGS) -fPIC -MMD -MP -idirafter $(WEFT_MODULE)/glue $(CFLAGS)

.DELETE_ON_ERROR:
$(if $(V),,.SILENT:)

# As one object, so that only the exported names are left to meet a program's.
# Those are in the declarations that EXPORT_SYMBOL_GPL() becomes here.
$(OUT)/libweft.a: $(objects)
	@echo "  AR      $@"
	$(CC) $(filter-out -MMD -MP,$(cflags)) -E $(exporting:%=$(ROOT)/%.c) | \
		sed -n 's/^extern typeof(\(weft_.*\)) \1;$$/\1/p' >$(OUT)/exports
	$(CC) -r -nostdlib -o $(OUT)/weft.o $^
	$(OBJCOPY) --keep-global-symbols=$(OUT)/exports $(OUT)/weft.o
	$(AR) rcs $@ $(OUT)/weft.o

define compile
@echo "  CC      $@"
@mkdir -p $(@D)
$(CC) $(cflags) $(1) -c -o $@ $<
endef

$(OUT)/%.o: $(ROOT)/%.c Makefile
	$(call compile)

$(OUT)/module/glue/exports/%.o: cflags += $(weft-export-flags)

define core-rule
$(OUT)/%.$(1).o: $(ROOT)/%.c Makefile
	$$(call compile,$$(call weft-core-flags,$(1)))
endef
$(foreach tier,$(weft-tiers),$(eval $(call core-rule,$(tier))))

-include $(objects:.o=.d)
