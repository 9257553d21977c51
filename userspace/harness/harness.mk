# SPDX-License-Identifier: GPL-2.0 OR MIT
# Links the objects under module/generic/ into a program. Set CC, and WEFT_BUILD
# to the directory in which Kbuild ran, before including this. Then:
#
#	$(CC) $(HARNESS_CFLAGS) $(HARNESS_LDFLAGS) program.c \
#		$(HARNESS_SOURCES) $(WEFT_OBJECTS)

HARNESS := $(abspath $(dir $(lastword $(MAKEFILE_LIST))))
WEFT_MODULE := $(abspath $(HARNESS)/../../module)

harness-arch-x86_64 := x86
harness-arch-aarch64 := arm64
harness-arch-s390x := portable
WEFT_ARCH := $(harness-arch-$(firstword $(subst -, ,$(shell $(CC) -dumpmachine))))
ifeq ($(WEFT_ARCH),)
$(error $(CC) is missing, or does not compile for x86-64, arm64 or s390x)
endif

weft-arch := $(WEFT_ARCH)
include $(WEFT_MODULE)/arch/tiers.mk
include $(WEFT_MODULE)/objects.mk

WEFT_OBJECTS := $(addprefix $(WEFT_BUILD)/module/generic/, \
	$(addsuffix .o,$(weft-modes)) $(weft-core-objects))

HARNESS_SOURCES := $(HARNESS)/harness.c $(HARNESS)/$(WEFT_ARCH).c \
	$(HARNESS)/cpu/$(WEFT_ARCH).c

HARNESS_CFLAGS := -std=gnu11 -fno-strict-aliasing -fno-pie \
	$(if $(filter y,$(WEFT_LEGACY_HASHES)),-DWEFT_LEGACY_HASHES) \
	-I$(HARNESS) -I$(abspath $(HARNESS)/../include) \
	$(addprefix -I$(WEFT_MODULE)/,include generic arch/$(WEFT_ARCH))

# Kernel code is not position-independent. Lazy binding would save the vector
# registers, secrets and all, on the stack at a mode's first memcpy().
HARNESS_LDFLAGS := -no-pie -Wl,-z,now -Wl,-z,noexecstack
