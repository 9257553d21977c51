# SPDX-License-Identifier: GPL-2.0 OR MIT
# Usage: make [run] [ARGS='[--effort=long] [--seed=NUMBER]']
#
# Tests <weft/ecdsa.h> twice: as Kbuild compiled it, and with ASan and UBSan.

ROOT := $(abspath ../..)
WEFT_BUILD ?= $(ROOT)/build/6.12-amd64
program := $(WEFT_BUILD)/der-tests

include ../harness/harness.mk

object := $(WEFT_BUILD)/module/glue/exports/ecdsa.o
sources := $(wildcard *.[ch]) $(addprefix ../unit-tests/template/,arena.c random.c)

.PHONY: run kbuild
run: $(program) $(program)-sanitized
	@$(ROOT)/scripts/count-tests $(foreach each,$^,'$(each) $(ARGS)')

$(program): $(sources) $(HARNESS_SOURCES) $(object) $(WEFT_OBJECTS)
$(program)-sanitized: $(sources) $(WEFT_MODULE)/glue/exports/ecdsa.c $(object)
$(program)-sanitized: private sanitize := -fsanitize=address,undefined -fno-sanitize-recover=all

$(program) $(program)-sanitized:
	@echo "  LD      $@"
	@$(CC) $(HARNESS_CFLAGS) -I../unit-tests -O1 -g -Wall -Werror -D_GNU_SOURCE $(sanitize) \
		$(HARNESS_LDFLAGS) $(LDFLAGS) -o $@ $(filter %.c $(if $(sanitize),,%.o),$^) \
		-lcmocka -lcrypto

$(object) $(WEFT_OBJECTS): kbuild ;

# KBUILD=true spares a rerun of Kbuild when weft.ko has not changed.
KBUILD ?= BUILD_DIR=$(WEFT_BUILD) $(ROOT)/scripts/build 6.12-amd64 -s
kbuild:
	@$(KBUILD)
