# SPDX-License-Identifier: GPL-2.0 OR MIT
# Which vector registers and instructions each x86-64 build uses.

TESTS += registers
kernels-registers := $(filter %-amd64,$(KERNELS))

ifeq ($(EFFORT),long)
kernels-registers += 6.18-amd64
registers: build-6.18-amd64
endif

registers:
	$(test) scripts/tests/registers $(kernels-registers)
