# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# Asking the kernel which driver a consumer would get.

RESOLVER=/sys/module/weft_resolve/parameters/driver
NO_SELF_TESTS=/sys/module/cryptomgr/parameters/notests

load_resolver() {
	insmod "$TEST_BUILD/module/weft_resolve.ko"
}

# resolve TYPE NAME: sets "resolved" to that driver, or to "none".
resolve() {
	echo "$1 $2" >"$RESOLVER"
	# shellcheck disable=SC2034 # the suites use it
	read -r resolved <"$RESOLVER"
}

# For a suite that only looks drivers up, until it exits.
resolve_without_self_tests() {
	local before

	read -r before <"$NO_SELF_TESTS"
	echo Y >"$NO_SELF_TESTS"
	load_resolver
	# shellcheck disable=SC2064 # the value is meant to be today's
	trap "rmmod weft_resolve; clean_up; echo $before >$NO_SELF_TESTS" EXIT
}
