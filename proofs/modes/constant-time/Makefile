# SPDX-License-Identifier: GPL-2.0 OR MIT
# Usage: make WEFT_BUILD=DIRECTORY PROGRAM=FILE
#
# Links poison.c with the objects that Kbuild left in that directory, but for
# the cores that valgrind cannot run. avx512.c and shani.c stand in for those
# tiers'. The AES cores have one contract in all tiers, so aesni's serve for
# VAES's as they are.

# The objects are Kbuild's to make.
MAKEFLAGS += --no-builtin-rules

include ../../../userspace/harness/harness.mk

tiers-whose-stand-in = $(shell awk '/^[a-z]/ && $$3 $(1) { print $$1 }' ../../../selftests/tiers.txt)
REPLACED_TIERS := $(call tiers-whose-stand-in,!= "-")
VAES_TIERS := $(call tiers-whose-stand-in,== "aesni")

aesni-cores = $(shell nm -gj --defined-only $(filter %.aesni.o,$(WEFT_OBJECTS)) | \
	sed -n 's/^\(weft_.*\)_aesni$$/\1/p')
aliases = $(foreach tier,$(subst -,_,$(VAES_TIERS)), \
	$(foreach core,$(aesni-cores),-Wl,--defsym=$(core)_$(tier)=$(core)_aesni))

# quic.c's. What the glue needs for scatterlists is never reached.
QUIC_OBJECTS := $(patsubst %,$(WEFT_BUILD)/module/%.o, \
	$(addprefix protocols/quic/,versions keys packet unmask-core) \
	$(addprefix glue/exports/,aead aead-hidden aes gcm chacha chachapoly hash hmac))
# Kernel code calls their wrappers, with a stack that is aligned to 8 bytes.
WRAPPED := weft_reveal $(patsubst %,weft_%_open_hidden,aead gcm chachapoly)

$(PROGRAM): $(wildcard *.c) $(HARNESS_SOURCES) $(QUIC_OBJECTS) \
		$(filter-out $(foreach tier,$(REPLACED_TIERS),%.$(tier).o),$(WEFT_OBJECTS))
	$(CC) $(HARNESS_CFLAGS) $(HARNESS_LDFLAGS) -O2 -g -Wall -Werror -o $@ $^ $(aliases) \
		-mincoming-stack-boundary=3 \
		$(WRAPPED:%=-Wl,--wrap=%) -Wl,--unresolved-symbols=ignore-in-object-files
