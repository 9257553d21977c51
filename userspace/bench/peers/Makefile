# SPDX-License-Identifier: GPL-2.0 OR MIT
#
# Each peer becomes a shared object, so that their symbols cannot clash and one
# that fails to build leaves the others usable. It leaves NAME.failed instead.

ifndef OUT
$(error run this through the Makefile above)
endif

ROOT := $(abspath ../../..)
TRIPLE := $(shell $(CC) -print-multiarch)
MACHINE := $(firstword $(subst -, ,$(TRIPLE)))

PEER_CFLAGS := -O2 -g -Wall -fPIC -fno-plt -fvisibility=hidden -I..
LINK = $(CC) -shared -o $@ -Wl,-Bsymbolic,--exclude-libs=ALL,-z,defs,-z,noexecstack

MAKEFLAGS += --no-print-directory --no-builtin-rules
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:
.PHONY: all
all:

include linux/linux.mk

# Some crates build only the variants that this CPU can run.
CPU_MACROS := $(shell $(CC) -march=native -dM -E - </dev/null 2>&1)
if_cpu = $(if $(filter $(1),$(CPU_MACROS)),$(2))

# NAME or NAME.VARIANT, built from NAME-VARIANT.c if there is one, or from NAME.c.
LIBRARIES := openssl libsodium $(if $(filter x86_64,$(MACHINE)),ipsec-mb)
CRATES := aws-lc ring hacl.32 hacl.curves libjade.ref libjade.curves \
	$(call if_cpu,__ARM_NEON,hacl.128) \
	$(call if_cpu,__AVX__,hacl.128 libjade.avx) \
	$(call if_cpu,__AVX2__,hacl.256 libjade.avx2)

# from_debian_13 PACKAGE: the flags that find its headers and static library.
from_debian_13 = $(foreach usr,$(shell ./fetch $(1)), \
	-isystem $(usr)/include -isystem $(usr)/include/$(TRIPLE) -L$(usr)/lib/$(TRIPLE))

LIBS_openssl = $(call from_debian_13,libssl-dev) -l:libcrypto.a -l:libz.so.1 -l:libzstd.so.1
LIBS_ipsec-mb = $(call from_debian_13,libipsec-mb-dev) -l:libIPSec_MB.a
LIBS_libsodium := -lsodium

INCLUDES_aws-lc := generated-include aws-lc/include aws-lc aws-lc/third_party/s2n-bignum/s2n-bignum-imported/include
INCLUDES_hacl := c/include c/src c/karamel/include c/karamel/krmllib/dist/minimal
INCLUDES_libjade := jazz/include

# Their prototypes have no const.
FLAGS_hacl := -Wno-discarded-qualifiers -march=native -DHACL_CAN_COMPILE_VEC128 \
	$(call if_cpu,__AVX2__,-DHACL_CAN_COMPILE_VEC256)
FLAGS_libjade = -Wno-discarded-qualifiers $(call if_cpu,__ADX__,-DHAS_ADX) -DVARIANT_$(variant)

# It compiles HACL*'s P-256 itself, which GCC's vectoriser would slow.
$(OUT)/peers/hacl.curves.so: FLAGS_hacl += -O3 -fno-tree-vectorize

name = $(basename $*)
variant = $(subst .,,$(suffix $*))
source = $(firstword $(wildcard $(name)-$(variant).c) $(name).c)

ALL_BUILDS := $(LINUX_VARIANTS:%=linux.%) $(LIBRARIES) $(CRATES)
PEERS ?= $(basename $(ALL_BUILDS))
BUILDS := $(filter $(PEERS) $(addsuffix .%,$(PEERS)),$(ALL_BUILDS))

all: $(OUT)/peers
	@rm -f $(filter-out $(BUILDS:%=$</%.so),$(wildcard $</*))
	@for peer in $(BUILDS); do \
		$(MAKE) -s -q $</$$peer.so 2>/dev/null && continue; \
		echo "  PEER    $$peer"; \
		if $(MAKE) -s $</$$peer.so >$</$$peer.failed 2>&1; then \
			rm $</$$peer.failed; \
		else \
			rm -f $</$$peer.so; \
		fi; \
	done

$(OUT)/peers:
	@mkdir -p $@

$(OUT)/peers/linux.%.so: $(OUT)/linux/%.o
	$(LINK) $<

$(LIBRARIES:%=$(OUT)/peers/%.so): $(OUT)/peers/%.so: %.c ../contender.h $(wildcard *.h)
	$(LINK) $(PEER_CFLAGS) $< $(LIBS_$*)

$(CRATES:%=$(OUT)/peers/%.so): $(OUT)/peers/%.so: $$(source) ../contender.h $(wildcard *.h) \
		$(OUT)/crates/$$(name).a
	$(LINK) $(PEER_CFLAGS) $(FLAGS_$(name)) -DVARIANT=$(variant) -DVARIANT_NAME='"$(variant)"' \
		$(INCLUDES_$(name):%=-isystem $(OUT)/crates/$(name).source/%) $(filter-out %.h,$^)

$(OUT)/crates/%.a: crates/Cargo.toml $(wildcard crates/*.rs)
	crates/build $* $(@D)
