# SPDX-License-Identifier: GPL-2.0 OR MIT
# The jobs on the debug kernels, all in "make test-all". See docs/robustness.md.

# Each guest has the name of its kernel. Another job that boots one waits for
# build-GUEST.
DEBUG_GUESTS := debug-amd64 debug-arm64 debug-rt
# Those with KASAN. The suites of leaks need it to see what dangles.
SANITIZED_GUESTS := debug-amd64 debug-arm64

DEBUG_TESTS := $(DEBUG_GUESTS:%=extra-tests-%) $(DEBUG_GUESTS:%=selftests-%) \
	$(SANITIZED_GUESTS:%=failed-loads-%) reload

ifeq ($(EFFORT),long)
TESTS += $(DEBUG_TESTS) soak
SELF_BUILT_TESTS += $(addprefix %-,$(DEBUG_GUESTS)) reload soak
endif

$(DEBUG_TESTS): TIMEOUT := 14400

$(DEBUG_GUESTS:%=build-%): build-%:
	$(step) sh -ec '$(MAKE) -C selftests KERNEL=$*; scripts/check-cores build/$*; \
		scripts/build $* M=$(CURDIR)/build/$*/selftests/faults'

$(DEBUG_GUESTS:%=extra-tests-%): extra-tests-%: build-%
	$(test) $(guest) --cpus 1 $* selftests/run extra-tests

$(DEBUG_GUESTS:%=selftests-%): selftests-%: build-%
	$(test) $(guest) --cpus 1 $* selftests/run kernel protocols

$(SANITIZED_GUESTS:%=failed-loads-%): failed-loads-%: build-%
	$(test) $(guest) --cpus 1 --append kmemleak=on $* selftests/run failed-loads

reload: build-debug-amd64
	$(test) $(guest) --cpus 1 --append kmemleak=on debug-amd64 selftests/run reload

soak: build-debug-amd64
	$(test) scripts/tests/soak
