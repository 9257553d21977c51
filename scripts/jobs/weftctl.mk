# SPDX-License-Identifier: GPL-2.0 OR MIT
# weftctl with Weft installed. Its other jobs are in checks.mk.

TESTS += weftctl-installed

weftctl-installed: build-6.12-amd64
	$(test) $(guest) 6.12-westmere selftests/run weftctl-modprobe
