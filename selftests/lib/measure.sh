# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# Driving selftests/measure, which "make -C selftests measure" builds.

FIGURES=/proc/weft_measure
# shellcheck disable=SC2034 # for check(), since an examination reports every failure
LOG_LINES=40

# measure_load [PARAMETER...]: for weft.ko, which it replaces.
measure_load() {
	measure_unload
	weft_load "$@"
	insmod "$WEFT_BUILD/weft_protocols.ko"
	insmod "$TEST_BUILD/measure/weft_measure.ko"
	dmesg --clear
}

measure_unload() {
	[[ ! -e $FIGURES ]] || rmmod weft_measure weft_protocols
}

trap 'measure_unload; clean_up' EXIT

# With every driver of the tiers under test.
measure_load_drivers() {
	local tiers=${TESTED_TIERS[*]}

	measure_load prefer=none algs=all tiers="${tiers// /,}"
}

# set_long LEN SEGMENT
set_long() {
	echo "$1" >/sys/module/weft_measure/parameters/long_len
	echo "$2" >/sys/module/weft_measure/parameters/long_segment
}

# examine INSTRUMENT DRIVER, or examine INSTRUMENT exports [SCENARIO]
examine() {
	echo "$*" >$FIGURES
}

# show_highest LABEL UNIT: of the last examination's figures, as a TAP comment.
show_highest() {
	local name figure highest=0 holder=none

	while read -r name figure; do
		((figure <= highest)) || highest=$figure holder=$name
	done <$FIGURES
	echo "# $1: $highest $2, in $holder"
}
