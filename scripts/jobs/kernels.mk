# SPDX-License-Identifier: GPL-2.0 OR MIT
# A kernel between 6.12 and the newest, and the suites that one guest is enough for.

ifeq ($(EFFORT),long)
TESTS += selftests-6.18-max

build-6.18-amd64:
	$(step) sh -ec '$(MAKE) -C selftests KERNEL=6.18-amd64; scripts/check-cores build/6.18-amd64'

selftests-6.18-max: build-6.18-amd64
	$(test) $(guest) 6.18-max selftests/run full contracts clients

# The only one whose rfc4106 is a template, which an engine's GCM can serve.
TESTS += engines-6.1-arm64
engines-6.1-arm64:
	$(test) sh -ec '$(MAKE) -C selftests KERNEL=6.1-arm64; $(guest) 6.1-arm64 selftests/run load engines'
else
selftests-6.12-max: selftest-set += contracts clients
# The consumers that the older kernels lack, or serve in another way.
selftests-newest-max: selftest-set += templates ovpn fscrypt fsverity
endif
