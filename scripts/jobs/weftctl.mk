# SPDX-License-Identifier: GPL-2.0 OR MIT
# weftctl with Weft installed, and then pinned. Its other jobs are in checks.mk.

ifeq ($(EFFORT),long)
TESTS += weftctl-installed weftctl-pinned-newest
endif
kernels-weftctl-pinned-newest := newest-amd64

weftctl-installed:
	$(test) $(guest) 6.12-westmere selftests/run weftctl-modprobe weftctl-keepers

# Here it is fscrypt that pins it, and not fs-verity.
weftctl-pinned-newest:
	$(test) $(guest) newest-max selftests/run weftctl-keepers
