# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# What every suite starts with: strict mode, TAP output and assertions.

set -euo pipefail
shopt -s inherit_errexit

# shellcheck source=scripts/lib/tap-writer.sh
source "${BASH_SOURCE[0]%/*}/../../scripts/lib/tap-writer.sh"
# shellcheck source=selftests/lib/weft.sh
source "${BASH_SOURCE[0]%/*}/weft.sh"
# shellcheck source=selftests/lib/algorithms.sh
source "${BASH_SOURCE[0]%/*}/algorithms.sh"

SCRATCH=$(mktemp -d)

fail() {
	echo "$*" >&2
	exit 1
}

# expect WHAT ACTUAL EXPECTED
expect() {
	[[ $2 == "$3" ]] || fail "$1: expected '$3', found '$2'"
}

# expect_that WHAT ARITHMETIC: give it numbers, so that a failure shows them.
expect_that() {
	(($2)) || fail "$1: expected $2"
}

# expect_rise COUNTER COMPARISON: since it was marked, as in "fallbacks '== 0'".
expect_rise() {
	measure_rise "$1"
	expect_that "the rise of $1" "$rise $2"
}

# mark_driver DRIVER, then expect_served DRIVER COMPARISON: it has served so many
# requests in between, on its own tier and with no fallback to scalar code.
mark_driver() {
	mark_counters "requests/$1" fallbacks "${SECTION_COUNTERS[@]}"
}

expect_served() {
	expect_rise "requests/$1" "$2"
	expect_simd_on "${1##*-weft-}"
	expect_rise fallbacks '== 0'
}

# expect_simd_on TIER [COMPARISON]: no other tier ran a SIMD section, and this one
# ran some, or so many. A scalar tier runs none.
expect_simd_on() {
	local counter

	for counter in "${SECTION_COUNTERS[@]}"; do
		if [[ $counter == "sections/$1" ]]; then
			expect_rise "$counter" "${2:-> 0}"
		else
			expect_rise "$counter" '== 0'
		fi
	done
}

# expect_in_log PATTERN...: one line since "dmesg --clear" matches them all.
expect_in_log() {
	local lines pattern

	lines=$(dmesg --notime)
	for pattern; do
		lines=$(grep -E -- "$pattern" <<<"$lines") ||
			fail "no line of the kernel's log matches: $*"
	done
}

# expect_refusal MESSAGE [PARAMETER...]: loading fails, and leaves nothing.
expect_refusal() {
	local message=$1 output

	shift
	dmesg --clear
	if output=$(weft_load "$@" 2>&1); then
		fail "the module loaded"
	fi
	[[ $output == *"$message"* ]] || fail "expected '$message' in: $output"
	[[ ! -e /sys/module/weft && ! -e $WEFT_SYSFS ]] || fail "sysfs entries remain"
	expect drivers "$(weft_drivers all)" ''
}

# check DESCRIPTION COMMAND...: one test, in a subshell that stops at the first
# failure. Its output shows only if it fails. Bash would not stop it there if
# this were called in a condition, or before && or ||.
check() {
	local description=$1 status

	shift
	set +e
	(
		set -eE
		trap 'echo "${BASH_SOURCE[0]##*/}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
		"$@"
	) &>"$SCRATCH/output"
	status=$?
	set -e

	tap_result "$description" "$status"
	((status == 0)) ||
		dmesg --read-clear | tail -n "${LOG_LINES:-6}" | cat "$SCRATCH/output" - | tap_comment
}

# Whether to try every variant of a scenario, and not only a telling few.
is_long_run() {
	((WEFT_ROUNDS > 1))
}

clean_up() {
	rm -rf "$SCRATCH"
	weft_unload
}

trap clean_up EXIT
