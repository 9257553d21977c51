# SPDX-License-Identifier: GPL-2.0 OR MIT
# ECDSA's signatures in DER, against OpenSSL and under a fuzzer.

TESTS += der

der:
	+$(test) $(MAKE) -C userspace/der-tests KBUILD=true run ARGS=--effort=$(EFFORT)
