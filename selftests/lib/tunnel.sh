# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# An encrypting interface, named "tunnel", in each of the two network namespaces.

# shellcheck source=selftests/lib/namespaces.sh
source "${BASH_SOURCE[0]%/*}/namespaces.sh"

declare -A INNER_ADDRESS=([left]=198.51.100.1 [right]=198.51.100.2)
SIZE_STEP=7
! is_long_run || SIZE_STEP=1

# raise_tunnel END: commands for "ip -batch". With neither ARP nor IPv6, it carries
# only the test's packets.
raise_tunnel() {
	echo "link set tunnel arp off addrgenmode none"
	echo "address add ${INNER_ADDRESS[$1]}/24 dev tunnel"
	echo "link set tunnel up"
}

delete_tunnels() {
	ip -netns left link delete tunnel
	ip -netns right link delete tunnel
}

# packets_through END: in both directions.
packets_through() {
	# shellcheck disable=SC2016 # awk's fields
	ip netns exec "$1" awk '$1 == "tunnel:" { print $3 + $11 }' /proc/net/dev
}

# tunnel_interoperates ALGORITHM COMMAND [ARGUMENT...]: as load_between_ends.
tunnel_interoperates() {
	local driver sizes packets

	load_between_ends "$@"
	sizes=$(sweep_packets $SIZE_STEP "${INNER_ADDRESS[left]}" "${INNER_ADDRESS[right]}")
	# The larger sizes go in fragments, each of which is a request.
	packets=$(packets_through right)
	expect_that "the packets at Weft's end" "$packets >= 2 * $sizes"
	expect_served "$driver" "== $packets"
}
