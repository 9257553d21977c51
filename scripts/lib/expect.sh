# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# TAP for tests of a command's status and output.

passed=0
failed=0

# expect DESCRIPTION STATUS PATTERN COMMAND...
expect() {
	local description=$1 wanted=$2 pattern=$3 number=$((passed + failed + 1))
	local output status=0

	output=$("${@:4}" 2>&1) || status=$?
	if ((status == wanted)) && grep -qE "$pattern" <<<"$output"; then
		echo "ok $number $description"
		passed=$((passed + 1))
	else
		echo "# ${output//$'\n'/$'\n'# }"
		echo "not ok $number $description: status $status; wanted $wanted and '$pattern'"
		failed=$((failed + 1))
	fi
}

finish() {
	echo "1..$((passed + failed))"
	echo "$passed passed, $failed failed"
	((failed == 0))
}
