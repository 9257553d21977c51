# SPDX-License-Identifier: GPL-2.0 OR MIT
# Usage: make [run] [ARGS=PATTERN]

ROOT := $(abspath ../..)
WEFT_BUILD ?= $(ROOT)/build/6.12-amd64
program := $(WEFT_BUILD)/length-tests

include ../harness/harness.mk
include ../harness/exports.mk

.PHONY: run kbuild
run: $(program)
	@$(ROOT)/scripts/count-tests '$(program) $(ARGS)'

$(program): $(wildcard *.c) $(HARNESS_SOURCES) $(EXPORT_SOURCES) $(EXPORT_OBJECTS) \
		$(PROTOCOL_OBJECTS) $(WEFT_OBJECTS) $(wildcard *.h)
	@echo "  LD      $@"
	@$(CC) $(HARNESS_CFLAGS) -I../unit-tests -O2 -Wall -Werror -D_GNU_SOURCE \
		$(HARNESS_LDFLAGS) -o $@ $(filter-out %.h,$^) -lcmocka -lcrypto -lsodium

$(EXPORT_OBJECTS) $(PROTOCOL_OBJECTS) $(WEFT_OBJECTS): kbuild ;

kbuild:
	@BUILD_DIR=$(WEFT_BUILD) $(ROOT)/scripts/build 6.12-amd64 -s
