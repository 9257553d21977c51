# SPDX-License-Identifier: GPL-2.0 OR MIT
# "make test", "make test-all" and "make lint": lists of jobs, which a second
# make runs side by side. SUITES= picks some tests by name, with % as a wildcard.

JOBS ?= $(shell nproc)
VECTORS ?= ../shared/vectors
SUITES ?= %

table = $(shell sed -n 's/^\([^\# ]\+\) .*/\1/p' scripts/tables/$(1).txt)
kernel-of = $(shell awk '$$1 == "$(1)" { print $$2 }' scripts/tables/guests.txt)
KERNELS := $(call table,kernels)
GUESTS := $(call table,guests)

# It has AVX-512, which the machine may lack, but it is slow.
BOCHS_GUEST := 6.12-icelake
# "make test" runs the consumer scenarios here: each kernel with its fastest tier.
FULL_GUESTS := 6.1-haswell 6.12-haswell 6.12-arm64

ifeq ($(THOROUGH),)
selftest-set = $(if $(filter $(1),$(FULL_GUESTS)),full,quick)
EFFORT := normal
TIMEOUT := 900
else
selftest-set = $(if $(filter $(1),$(BOCHS_GUEST)),full,long)
EFFORT := long
TIMEOUT := 3600
endif

# The slowest first, so that no core is left idle at the end.
TESTS := selftests-$(BOCHS_GUEST) unit-avx512 $(addprefix unit-,$(KERNELS) sanitized) \
	$(addprefix selftests-,$(FULL_GUESTS) $(filter-out $(BOCHS_GUEST) $(FULL_GUESTS),$(GUESTS))) \
	guards fips
TESTS := $(filter $(SUITES),$(TESTS))
LINTS := $(addprefix lint-,$(KERNELS:%=compile-%) checkpatch format shell python \
	kernel-doc licence)

step = @scripts/suite step $@
test = @scripts/suite test $@
guest = scripts/guest --timeout $(TIMEOUT) --console build/logs/$@.console
side-by-side = $(MAKE) --keep-going -j $(JOBS)

# The public test vectors are not part of the checkout.
have-vectors := $(wildcard $(VECTORS))
unit-%: export WEFT_EXPECTED_SKIPS := $(if $(have-vectors),,/vector_files)

.PHONY: test test-all lint

test test-all:
	$(if $(TESTS),,$(error SUITES matches no test))
	@scripts/install-packages build cross unit-tests afalg-tests \
		guest-images qemu-amd64 qemu-arm64 bochs
	@$(if $(have-vectors),,echo "$(VECTORS) is missing: skipping the public test vectors")
	@rm -f build/logs/*.result
	@$(side-by-side) THOROUGH=$(filter test-all,$@) $(TESTS) || true
	@scripts/suite total $(TESTS)

lint:
	@scripts/install-packages build cross lint
	@$(side-by-side) $(LINTS)

# No file has the name of a job, so each always runs.
$(KERNELS:%=build-%): build-%:
	$(step) sh -ec '$(MAKE) -C selftests KERNEL=$*; scripts/check-cores build/$*; \
		$(MAKE) -C userspace/unit-tests KERNEL=$*'

$(KERNELS:%=unit-%): unit-%: build-%
$(addprefix unit-,$(KERNELS) sanitized):
	$(test) $(MAKE) -C userspace/unit-tests run KERNEL=$(@:unit-%=%) \
		VECTORS=$(VECTORS) ARGS=--effort=$(EFFORT)

unit-avx512: build-$(call kernel-of,$(BOCHS_GUEST))
	$(test) $(guest) $(addprefix --copy ,$(have-vectors)) $(BOCHS_GUEST) \
		$(<:build-%=build/%)/unit-tests/unit-tests --tiers=avx512 --effort=short \
		--vectors=$(or $(realpath $(VECTORS)),$(VECTORS))

$(foreach name,$(GUESTS),$(eval selftests-$(name): build-$(call kernel-of,$(name))))
$(GUESTS:%=selftests-%): selftests-%:
	$(test) $(guest) $* selftests/run $(call selftest-set,$*)

fips: build-6.12-amd64
	$(test) $(guest) --append fips=1 6.12-haswell selftests/run fips

guards: build-6.12-amd64
	$(test) scripts/tests/guards

$(KERNELS:%=lint-compile-%): lint-compile-%:
	$(step) scripts/lint compile $*

lint-%:
	$(step) scripts/lint $*
