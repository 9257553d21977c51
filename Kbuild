# SPDX-License-Identifier: GPL-2.0 OR MIT

weft-arch := portable
ifdef CONFIG_X86_64
weft-arch := x86
endif
ifeq ($(CONFIG_ARM64)$(CONFIG_KERNEL_MODE_NEON)$(CONFIG_CPU_BIG_ENDIAN),yy)
weft-arch := arm64
endif

include $(src)/module/arch/$(weft-arch)/tiers.mk
include $(src)/module/generic/objects.mk

weft-glue := main name-list selection known-answers drivers sysfs simd walk \
	chacha poly1305 chachapoly
weft-core-targets := $(addprefix module/generic/,$(weft-core-objects))

obj-m := weft.o
weft-y := $(weft-glue:%=module/glue/%.o) module/arch/$(weft-arch)/cpu.o \
	$(weft-modes:%=module/generic/%.o) $(weft-core-targets)

ccflags-y := $(addprefix -I$(src)/module/,include generic glue arch/$(weft-arch))

# Probes for compat.h.
ifneq ($(wildcard $(srctree)/include/linux/unaligned.h),)
ccflags-y += -DWEFT_HAVE_LINUX_UNALIGNED_H
endif

# Cores are leaves that call nothing, so that their machine code can be checked
# alone. They alone go without the kernel's instrumentation.
weft-not-for-cores := -mgeneral-regs-only -Os -fconserve-stack \
	-ftrivial-auto-var-init=% -falign-loops=% -falign-jumps=% \
	$(CC_FLAGS_FTRACE) $(CC_FLAGS_SCS) $(CC_FLAGS_LTO) $(CC_FLAGS_CFI) \
	$(GCC_PLUGINS_CFLAGS)

$(foreach tool,KASAN_SANITIZE KCSAN_SANITIZE KMSAN_SANITIZE UBSAN_SANITIZE \
	KCOV_INSTRUMENT GCOV_PROFILE, \
	$(eval $(addprefix $(obj)/,$(weft-core-targets)): $(tool) := n))

$(foreach core,$(weft-core-targets), \
	$(eval CFLAGS_REMOVE_$(core) := $$(weft-not-for-cores)) \
	$(eval CFLAGS_$(core) := \
		$$(call weft-core-flags,$(subst .,,$(suffix $(core:.o=))))))

define weft-tier-rule
$$(obj)/%.$(1).o: $$(src)/%.c FORCE
	$$(call if_changed_rule,cc_o_c)
endef
$(foreach tier,generic $(weft-simd-tiers),$(eval $(call weft-tier-rule,$(tier))))
