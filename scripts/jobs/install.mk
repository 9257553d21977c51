# SPDX-License-Identifier: GPL-2.0 OR MIT
# Installing Weft: see docs/install.md.

TESTS += install-files
EXTRA_PACKAGES += deb lintian
kernels-install-files := $(filter %-amd64,$(KERNELS))

install-files:
	$(test) sh -ec 'scripts/tests/install/modprobe-rules $(kernels-install-files); \
		scripts/tests/install/files'

ifeq ($(EFFORT),long)
TESTS += install-packages install-clone
EXTRA_PACKAGES += install-tests
endif

install-packages:
	$(test) scripts/tests/install/run packages new packages secure-boot late-boot blacklist \
		failed-upgrade new-image new-headers purge delete

install-clone:
	$(test) scripts/tests/install/run clone new dracut clone dracut-boot uninstall delete
