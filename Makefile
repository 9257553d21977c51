# SPDX-License-Identifier: GPL-2.0 OR MIT
# Kbuild reads the file Kbuild, not this one.

define HELP
make            build weft.ko for the running kernel, or for KDIR=
make wireguard  also build the module that puts WireGuard on Weft
make install    install Weft through DKMS, to load at boot; WIREGUARD=y adds that
                module, and "make uninstall" removes all
make deb        build the same as Debian packages, in build/deb
make lib        build the exported functions for user space, as build/lib/libweft.a
make demo       run an encrypted volume on Weft, in an emulated guest
make test       the unit tests, and the selftests in every guest
make test-all   the same, with every suite in every guest, and longer runs
make lint       checkpatch, sparse, W=1, clang-format, shellcheck, ruff, mypy
make verify     prove the compiled cores; BUILD=. for the one that "make" built
make test-verifier
                test the verifier: instruction models and planted faults
make coverage   the lines and branches that the tests reach
make bench      time Weft inside a kernel, and beside its peers in user space;
                ARGS=--help lists the options of the second part
make clean      remove all that was built; downloads stay in the cache

With V=1, a build shows every command.
"make deb", and all from "make demo" to "make bench", install the Debian packages
that they need.
None loads anything into this machine's kernel. See docs/install.md,
docs/testing.md and docs/proofs.md.
endef

KDIR ?= /lib/modules/$(shell uname -r)/build
DEMO_KERNEL := 6.12-amd64
DEMO_GUEST := 6.12-haswell
IN_KERNEL := build/bench-kernel
IN_USER_SPACE := build/bench-user

MAKEFLAGS += --no-print-directory
.PHONY: modules wireguard install uninstall deb lib demo bench clean help

modules:
	@test -f $(KDIR)/Makefile || { \
		echo "There are no kernel headers in $(KDIR). Install them:"; \
		echo "  Debian, Ubuntu:  apt install linux-headers-$$(uname -r)"; \
		echo "  Fedora:          dnf install kernel-devel-$$(uname -r)"; \
		echo "Or name others with KDIR=. \"make demo\" needs none."; \
		exit 1; } >&2
	@scripts/progress $(MAKE) -C $(KDIR) M=$(CURDIR) modules

wireguard: modules
	@scripts/progress $(MAKE) -C $(KDIR) M=$(CURDIR)/module/wireguard \
		KBUILD_EXTRA_SYMBOLS=$(CURDIR)/Module.symvers modules

install uninstall:
	@packaging/install $@

deb:
	@scripts/install-packages deb
	@packaging/make-deb

lib:
	@scripts/progress $(MAKE) -j $(JOBS) -C userspace/lib

demo:
	@echo "== Installing what is missing"
	@scripts/install-packages build guest-images qemu-amd64
	@echo "== Building weft.ko for Debian's $(DEMO_KERNEL)"
	@scripts/build $(DEMO_KERNEL)
	@echo "== Booting the guest $(DEMO_GUEST)"
	@scripts/guest $(DEMO_GUEST) scripts/demo

# Only x86-64 has a User-Mode Linux.
bench:
ifeq ($(ARGS)$(shell uname -m),x86_64)
	@scripts/bench-kernel --json $(IN_KERNEL).json --markdown $(IN_KERNEL).md
	@python3 -B userspace/bench/chart.py $(IN_KERNEL).json build/bench.svg
	@$(MAKE) -C userspace/bench run REPORT=$(CURDIR)/$(IN_USER_SPACE)
	@jq --slurp add $(IN_KERNEL).json $(IN_USER_SPACE).json >build/bench.json
	@cat $(IN_KERNEL).md $(IN_USER_SPACE).md >build/bench.md
	@$(MAKE) -C userspace/bench estimate
else
	@$(MAKE) -C userspace/bench run $(if $(ARGS),,estimate)
endif

clean:
	rm -rf build
	find . -name .git -prune -o -type f \( -name '*.o' -o -name '*.ko' -o -name '*.mod' \
		-o -name '*.mod.c' -o -name '.*.cmd' -o -name '.*.d' -o -name Module.symvers \
		-o -name modules.order \) -exec rm {} +

help:
	@: $(info $(HELP))

include scripts/checks.mk proofs/verify.mk
