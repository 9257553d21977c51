# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# shellcheck disable=SC2034 # the suites use these variables
# What the suites selftests/suites/weftctl* share.

TOOL=${BASH_SOURCE[0]%/*}/../../userspace/weftctl/weftctl
CONFIG=/etc/modprobe.d/weft.conf
OUTPUT=$SCRATCH/stdout
ERRORS=$SCRATCH/stderr
AS=()

# The tool writes no bytecode, and compiling it for each run is slow under emulation.
export PYTHONPYCACHEPREFIX=/tmp/weftctl-bytecode
[[ -d $PYTHONPYCACHEPREFIX ]] || python3 "$TOOL" --help >/dev/null

# weftctl EXIT_CODE ARGUMENT...
weftctl() {
	local status=0

	"${AS[@]}" "$TOOL" "${@:2}" >"$OUTPUT" 2>"$ERRORS" || status=$?
	cat "$OUTPUT" "$ERRORS"
	expect "the exit code of weftctl ${*:2}" "$status" "$1"
}

# shows PATTERN...: the output has a line for each.
shows() {
	local pattern

	for pattern; do
		grep -qE -- "$pattern" "$OUTPUT" || fail "no line matches: $pattern"
	done
}

is_timing() {
	[[ -e /sys/module/weft_bench/refcnt ]] && (($(</sys/module/weft_bench/refcnt) > 0))
}

# kill_bench PID: returns once its watcher is done too.
kill_bench() {
	kill -KILL "$1"
	flock /run/weftctl.lock true
}
