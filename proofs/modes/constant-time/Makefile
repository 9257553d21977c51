# SPDX-License-Identifier: GPL-2.0 OR MIT
# Usage: make WEFT_BUILD=DIRECTORY PROGRAM=FILE
#
# Links poison.c with the objects that Kbuild left in that directory, but for the
# AVX-512 cores.

# The objects are Kbuild's to make.
MAKEFLAGS += --no-builtin-rules

include ../../../userspace/harness/harness.mk

$(PROGRAM): $(wildcard *.c) $(HARNESS_SOURCES) \
		$(filter-out %.avx512.o,$(WEFT_OBJECTS))
	$(CC) $(HARNESS_CFLAGS) $(HARNESS_LDFLAGS) -O2 -g -Wall -Werror -o $@ $^
