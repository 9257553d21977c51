# SPDX-License-Identifier: GPL-2.0 OR MIT
#
# Builds $(OUT)/afalg-tests. selftests/Makefile calls this and sets the
# compiler; selftests/run runs the program in a guest.

OUT ?= ../../build/afalg-tests
CFLAGS ?= -O2 -Wall -Wextra -Wno-missing-field-initializers

$(OUT)/afalg-tests: $(wildcard *.[ch] ../../selftests/catalogue/*.h) ../unit-tests/template/test.h Makefile
	@mkdir -p $(OUT)
	$(CC) -D_GNU_SOURCE -I../../selftests -I../unit-tests $(CFLAGS) $(LDFLAGS) -o $@ \
		$(filter %.c,$^) -lcmocka -lcrypto -luring -lsodium
