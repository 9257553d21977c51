# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash

# valgrind_tier TIER: the tier whose cores valgrind runs for it.
valgrind_tier() {
	awk -v tier="$1" '$1 == tier && $3 != "-" { tier = $3; exit } END { print tier }' \
		"$ROOT/selftests/tiers.txt"
}
