# SPDX-License-Identifier: GPL-2.0 OR MIT

weft-arch := portable
ifdef CONFIG_X86_64
weft-arch := x86
endif
ifeq ($(CONFIG_ARM64)$(CONFIG_KERNEL_MODE_NEON)$(CONFIG_CPU_BIG_ENDIAN),yy)
weft-arch := arm64
endif

include $(src)/module/arch/tiers.mk
include $(src)/module/objects.mk

weft-core-targets := $(addprefix module/generic/,$(weft-core-objects))

obj-m := weft.o
weft-y := $(weft-glue:%=module/glue/%.o) \
	$(addprefix module/arch/$(weft-arch)/,cpu.o rules.o) \
	$(weft-modes:%=module/generic/%.o) $(weft-core-targets)

# Loaded only while "weftctl bench" runs.
obj-m += weft_bench.o
weft_bench-y := $(patsubst %,module/bench/%.o,batch device signatures timing transforms \
	$(if $(CONFIG_UML),user-mode,main))

include $(src)/module/protocols/objects.mk
obj-m += weft_protocols.o
weft_protocols-y := $(patsubst %,module/protocols/%.o,main $(weft-protocols))
weft-protocol-cores := $(filter %-core.o,$(weft_protocols-y))

ccflags-y := $(addprefix -I$(src)/module/,include generic glue arch/$(weft-arch))

ccflags-$(WEFT_LEGACY_HASHES) += -DWEFT_LEGACY_HASHES

# For a generic x86, GCC clears anything over 40 bytes with "rep stos", which takes
# a tenth of a short request to start. With this it uses plain stores.
weft-tuning-$(CONFIG_X86_64)$(CONFIG_CC_IS_GCC) := -mtune=icelake-server
ccflags-y += $(weft-tuning-yy)

include $(src)/module/glue/probes.mk
ccflags-y += $(weft-probes)

# tiers= takes the names of every architecture.
weft-tier-names := $(filter-out "generic"$(weft-comma), \
	$(foreach arch,x86 arm64,$(call weft-read-tiers,$(arch),NAME$(weft-comma))))
CFLAGS_module/glue/policy/selection.o := -DWEFT_TIER_NAMES='$(weft-tier-names)'

$(foreach export,$(weft-exports), \
	$(eval CFLAGS_module/glue/$(export).o := $(weft-export-flags)))

# For the verifier, which cannot read the bitcode that LTO makes.
always-y += module/generic/build-facts.o
CFLAGS_REMOVE_module/generic/build-facts.o := $(CC_FLAGS_LTO) $(CC_FLAGS_CFI)

# Cores are leaves that call nothing, so that their machine code can be checked
# alone. They alone go without the kernel's instrumentation.
weft-not-for-cores := -Os -fconserve-stack $(weft-tuning-yy) \
	-ftrivial-auto-var-init=% -falign-loops=% -falign-jumps=% \
	$(CC_FLAGS_FTRACE) $(CC_FLAGS_SCS) $(CC_FLAGS_LTO) $(CC_FLAGS_CFI) \
	$(GCC_PLUGINS_CFLAGS)

$(foreach tool,KASAN_SANITIZE KCSAN_SANITIZE KMSAN_SANITIZE UBSAN_SANITIZE \
	KCOV_INSTRUMENT GCOV_PROFILE, \
	$(eval $(addprefix $(obj)/,$(weft-core-targets) $(weft-protocol-cores)): \
		$(tool) := n))

# A removal also strikes what CFLAGS_ adds, so scalar tiers must be spared it.
define weft-core-rule
CFLAGS_REMOVE_$(1) := $$(weft-not-for-cores) \
	$(if $(filter-out $(weft-scalar-tiers),$(2)),-mgeneral-regs-only)
CFLAGS_$(1) := $$(call weft-core-flags,$(2))
endef
$(foreach core,$(weft-core-targets), \
	$(eval $(call weft-core-rule,$(core),$(subst .,,$(suffix $(core:.o=))))))
$(foreach core,$(weft-protocol-cores),$(eval $(call weft-core-rule,$(core),generic)))

define weft-tier-rule
$$(obj)/%.$(1).o: $$(src)/%.c FORCE
	$$(call if_changed_rule,cc_o_c)
endef
$(foreach tier,$(weft-tiers),$(eval $(call weft-tier-rule,$(tier))))
