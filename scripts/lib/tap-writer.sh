# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# TAP for every test in shell, on the host or in a guest, and the closing line
# that scripts/suite reads.

# Lines of TAP so far. A line for subtests adds each of them to the other two.
tests_run=0
tests_passed=0
tests_failed=0

# tap_line DESCRIPTION PASSED FAILED
tap_line() {
	local verdict=ok

	(($3 == 0)) || verdict='not ok'
	echo "$verdict $((++tests_run)) $1"
	tests_passed=$((tests_passed + $2)) tests_failed=$((tests_failed + $3))
}

# tap_result DESCRIPTION STATUS: one test, which has passed if that is 0.
tap_result() {
	tap_line "$1" $(($2 == 0)) $(($2 != 0))
}

# Passes standard input on as comments.
tap_comment() {
	sed 's/^/# /'
}

# tap_subtests DESCRIPTION COMMAND...: passes the command's TAP on as comments, as
# kselftest does. It must succeed and keep to its plans. A skip is a failure.
tap_subtests() {
	local line planned=0 good=0 bad=0 start=$SECONDS

	while IFS= read -r line || [[ $line ]]; do
		echo "# $line"
		case $line in
		'not ok '* | 'ok '*'# '[Ss][Kk][Ii][Pp]*) ((++bad)) ;;
		'ok '*) ((++good)) ;;
		esac
		[[ ! $line =~ ^1\.\.([0-9]+)$ ]] || planned=$((planned + BASH_REMATCH[1]))
	done < <("${@:2}" 2>&1)

	if { ! wait $! || ((good != planned || good == 0)); } && ((bad == 0)); then
		echo "# $1 failed outside a test, with $good passed of $planned planned"
		bad=1
	fi
	tap_line "$1 # $((SECONDS - start)) s" "$good" "$bad"
}

# What every test script ends with. Without the plan, a reader knows it broke off.
finish() {
	echo "1..$tests_run"
	echo "$tests_passed passed, $tests_failed failed"
	((tests_failed == 0))
}
