# SPDX-License-Identifier: GPL-2.0 OR MIT
# The suites "edges" and "contention". See docs/robustness.md.

# Between them they have every tier, and each way in which a kernel guards SIMD.
STRESS_GUESTS := 6.1-haswell 6.12-max $(BOCHS_GUEST) 6.12-arm64-max newest-max newest-arm64 \
	$(DEBUG_GUESTS)

ifeq ($(EFFORT),long)
TESTS += $(STRESS_GUESTS:%=stress-%)
endif

$(DEBUG_GUESTS:%=stress-%): TIMEOUT := 14400
$(DEBUG_GUESTS:%=stress-%): stress-%: build-%
stress-$(BOCHS_GUEST): ONLY := env WEFT_TESTED_TIERS="$(BOCHS_TIERS)"

$(STRESS_GUESTS:%=stress-%): stress-%:
	$(test) $(guest) $* $(ONLY) selftests/run edges contention
