# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# Tests of a command's status and output.

# shellcheck source=scripts/lib/tap-writer.sh
source "$ROOT/scripts/lib/tap-writer.sh"

# expect DESCRIPTION STATUS PATTERN COMMAND...
expect() {
	local description=$1 wanted=$2 pattern=$3 output status=0

	output=$("${@:4}" 2>&1) || status=$?
	if ((status == wanted)) && grep -qE "$pattern" <<<"$output"; then
		tap_result "$description" 0
	else
		tap_comment <<<"$output"
		tap_result "$description: status $status; wanted $wanted and '$pattern'" 1
	fi
}
