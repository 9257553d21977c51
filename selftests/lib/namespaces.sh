# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# shellcheck disable=SC2034 # the suites use these variables
# Two network namespaces of the guest, left and right, with a link between.

declare -A ADDRESS=([left]=192.0.2.1 [right]=192.0.2.2)
declare -A PEER=([left]=right [right]=left)
# Of the traffic that each end sends. A cipher takes as much as it needs.
declare -A KEY=([left]=$(printf '%02x' {1..40}) [right]=$(printf '%02x' {101..140}))

connect_namespaces() {
	local end

	# A packet whose freeing is put off would hold its association, and so Weft.
	echo 0 >/proc/sys/net/core/skb_defer_max
	ip netns add left
	ip netns add right
	ip link add left netns left type veth peer name right netns right
	for end in left right; do
		ip -netns $end -batch - <<-END
			address add ${ADDRESS[$end]}/24 dev $end
			link set $end up
		END
	done
}

delete_namespaces() {
	ip netns delete left
	ip netns delete right
}

# sweep_packets STEP [LEFT_ADDRESS RIGHT_ADDRESS]: prints how many went each way.
sweep_packets() {
	"$TEST_BUILD/packet-sweep" "$1" \
		/run/netns/left "${2:-${ADDRESS[left]}}" /run/netns/right "${3:-${ADDRESS[right]}}"
}

# load_between_ends ALGORITHM COMMAND [ARGUMENT...]: runs the command for each end,
# which it gets as its first argument. An end keeps the driver that it was set up
# with, so the left stays on the kernel's own. Sets "driver" to the right's, and
# marks it.
load_between_ends() {
	weft_unload
	"$2" left "${@:3}"
	weft_load "prefer=$1"
	"$2" right "${@:3}"
	eventually self_tests_are_done
	driver=$(best_driver "$1")
	mark_driver "$driver"
}
