# SPDX-License-Identifier: GPL-2.0 OR MIT
# Usage: make [run] [ARGS=PATTERN]

ROOT := $(abspath ../..)
WEFT_BUILD ?= $(ROOT)/build/6.12-amd64
program := $(WEFT_BUILD)/argument-tests

include ../harness/harness.mk
include ../harness/exports.mk

.PHONY: run kbuild
run: $(program)
	@$(ROOT)/scripts/count-tests '$(program) $(WEFT_BUILD)/Module.symvers $(ARGS)'

$(program): $(wildcard *.[ch]) ../unit-tests/template/random.c $(HARNESS_SOURCES) \
		$(EXPORT_SOURCES) $(EXPORT_OBJECTS) $(PROTOCOL_OBJECTS) $(WEFT_OBJECTS)
	@echo "  LD      $@"
	@$(CC) $(HARNESS_CFLAGS) -I../unit-tests -O1 -g -Wall -Werror -D_GNU_SOURCE \
		$(HARNESS_LDFLAGS) $(LDFLAGS) -o $@ $(filter-out %.h,$^) -lcmocka

$(EXPORT_OBJECTS) $(PROTOCOL_OBJECTS) $(WEFT_OBJECTS): kbuild ;

# KBUILD=true spares a rerun of Kbuild when weft.ko has not changed.
KBUILD ?= BUILD_DIR=$(WEFT_BUILD) $(ROOT)/scripts/build 6.12-amd64 -s
kbuild:
	@$(KBUILD)
