# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# shellcheck disable=SC2034 # the suites use these variables
# What the suites know of selftests/catalogue.

# The lists hold the algorithms that have drivers. A long run has no VARIANTS,
# since it tests them as much as the main ones. The associative arrays are
# indexed by the short names, and only FAMILY has those without a driver.
ALGORITHMS=() MAIN_ALGORITHMS=() VARIANTS=()
declare -A FAMILY TYPE KERNEL_NAME TEMPLATE
read_algorithms() {
	local rows name family is_variant type kernel_name template

	rows=$("$TEST_BUILD/list-algorithms") || exit
	while read -r name family is_variant type kernel_name template; do
		FAMILY[$name]=$family
		[[ $kernel_name ]] || continue
		ALGORITHMS+=("$name")
		if ((is_variant && ${WEFT_ROUNDS:-1} == 1)); then
			VARIANTS+=("$name")
		else
			MAIN_ALGORITHMS+=("$name")
		fi
		TYPE[$name]=$type
		KERNEL_NAME[$name]=$kernel_name
		TEMPLATE[$name]=$template
	done <<<"$rows"
}
read_algorithms

# drivers_of ALGORITHMS TIERS [SUFFIX]: the names that these would have, sorted.
# An algorithm has no driver in another family's tier.
drivers_of() {
	local algorithm tier

	for algorithm in $1; do
		for tier in ${FAMILY_TIERS[${FAMILY[$algorithm]}]}; do
			[[ " $2 " != *" $tier "* ]] || echo "$algorithm-weft-$tier${3-}"
		done
	done | sort
}
