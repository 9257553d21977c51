# SPDX-License-Identifier: GPL-2.0 OR MIT
# A kernel between 6.12 and the newest, and Linux 6.1 on arm64.

ifeq ($(EFFORT),long)
TESTS += selftests-6.18-max
SELF_BUILT_TESTS += selftests-6.18-max engines-6.1-arm64

build-6.18-amd64:
	$(step) sh -ec '$(MAKE) -C selftests KERNEL=6.18-amd64; scripts/check-cores build/6.18-amd64'

selftests-6.18-max: build-6.18-amd64
	$(test) $(guest) 6.18-max selftests/run full contracts clients

# The only one whose rfc4106 is a template, which an engine's GCM can serve.
TESTS += engines-6.1-arm64
engines-6.1-arm64:
	$(test) sh -ec '$(MAKE) -C selftests KERNEL=6.1-arm64; $(guest) 6.1-arm64 selftests/run load engines'
endif
