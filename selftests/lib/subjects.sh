# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# shellcheck disable=SC2034,SC2153,SC2154 # variables shared with the suites and other files here
# The subjects of selftests/module, which are drivers and rows of exported functions.

TEST_PARAMETERS=/sys/module/weft_test/parameters

# Loads Weft and the test module, and sets DRIVERS and EXPORTS. The kernel's xts
# template takes the best "aes" for its tweaks, whichever one it was built on. At
# a low priority, Weft has no part in the references. ECDSA's drivers take no
# messages, and have a suite of their own.
load_subjects() {
	weft_load prefer=none algs=all
	load_test_module rounds="$WEFT_ROUNDS" seed="$WEFT_SEED"
	trap 'rmmod weft_test; clean_up' EXIT
	mapfile -t DRIVERS < <(drivers_of "${MAIN_ALGORITHMS[*]}" "${TESTED_TIERS[*]}" |
		grep -v ^ecdsa-)
	mapfile -t EXPORTS < <(cat $TEST_PARAMETERS/{run,composites})
}

# find_tiers SUBJECT: sets its "family", and "tiers" to those that serve it. For
# exported functions that depends on the CPU, so a call shows it: they are the
# SIMD tiers that ran, or else the scalar ones. The kernel suite checks the choice.
find_tiers() {
	local tier scalar=()

	if [[ $1 == *-weft-* ]]; then
		family=${FAMILY[${1%-weft-*}]}
		tiers=("${1##*-weft-}")
		return
	fi
	family=${FAMILY[${1%-*}]}
	tiers=()
	mark_counters "${SECTION_COUNTERS[@]}"
	echo "$1 once" >$TEST_PARAMETERS/run
	for tier in ${FAMILY_TIERS[$family]}; do
		if is_scalar "$tier"; then
			scalar+=("$tier")
		else
			measure_rise "sections/$tier"
			((rise == 0)) || tiers+=("$tier")
		fi
	done
	((${#tiers[@]})) || tiers=("${scalar[@]}")
}

# expect_sections_in TIER...: since they were marked, one of these ran some.
expect_sections_in() {
	local tier sum=0

	for tier; do
		measure_rise "sections/$tier"
		sum=$((sum + rise))
	done
	expect_that "sections in $*" "$sum > 0"
}
