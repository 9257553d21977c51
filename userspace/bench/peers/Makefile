# SPDX-License-Identifier: GPL-2.0 OR MIT
#
# Each peer becomes a shared object, so that their symbols cannot clash and one
# that fails to build leaves the others usable. It leaves NAME.failed instead.

ROOT := $(abspath ../../..)
MACHINE := $(firstword $(subst -, ,$(shell $(CC) -dumpmachine)))
ifndef OUT
$(error run this through the Makefile above)
endif

PEER_CFLAGS := -O2 -g -Wall -fPIC -fno-plt -fvisibility=hidden -I..
LINK = $(CC) -shared -o $@ -Wl,-Bsymbolic,--exclude-libs=ALL,-z,defs,-z,noexecstack

MAKEFLAGS += --no-print-directory --no-builtin-rules
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all
all:

include linux/linux.mk

LIBRARIES := openssl libsodium
CRATES := aws-lc ring hacl libjade
PEERS := $(LINUX_VARIANTS:%=linux-%) $(LIBRARIES) $(CRATES)

all: $(OUT)/peers
	@for peer in $(PEERS); do \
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

LIBS_openssl := -l:libcrypto.a
LIBS_libsodium := -lsodium

$(LIBRARIES:%=$(OUT)/peers/%.so): $(OUT)/peers/%.so: %.c ../contender.h
	$(LINK) $(PEER_CFLAGS) $< $(LIBS_$*)

$(OUT)/peers/linux-%.so: $(OUT)/linux/%.o
	$(LINK) $<

FLAGS_aws-lc = $(addprefix -I$(OUT)/crates/aws-lc.source/,generated-include aws-lc/include)

# -march=native shows the source which vector widths the crate has built.
$(CRATES:%=$(OUT)/peers/%.so): $(OUT)/peers/%.so: %.c ../contender.h $(OUT)/crates/%.a
	$(LINK) $(PEER_CFLAGS) -march=native $(FLAGS_$*) $< $(OUT)/crates/$*.a

$(OUT)/crates/%.a: crates/Cargo.toml $(wildcard crates/*.rs)
	crates/build $* $(@D)
