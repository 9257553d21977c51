# SPDX-License-Identifier: GPL-2.0 OR MIT
# Every exported function, with buffers that overlap or wrap and keys that are not set.

TESTS += arguments

arguments:
	+$(test) $(MAKE) -C userspace/argument-tests KBUILD=true run
