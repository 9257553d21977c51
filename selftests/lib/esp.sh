# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# Two network namespaces of the guest, left and right, with IPsec ESP between.

declare -A ADDRESS=([left]=192.0.2.1 [right]=192.0.2.2)
declare -A PEER=([left]=right [right]=left)
# Of the traffic that each end sends.
declare -A SPI=([left]=0x1000 [right]=0x2000)
declare -A KEY=([left]=$(printf '%02x' {1..36}) [right]=$(printf '%02x' {101..136}))
SALT_BITS=32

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

# association SENDER DIRECTION ALGORITHM KEY_BITS TAG_BITS MODE [OPTION...]:
# commands for "ip -batch". The policy drops whatever comes in the clear.
association() {
	local sender=$1 direction=$2 aead=${KERNEL_NAME[$3]} tag_bits=$5 mode=$6 key path

	key=${KEY[$sender]:0:($4 + SALT_BITS) / 4}
	shift 6
	path="src ${ADDRESS[$sender]} dst ${ADDRESS[${PEER[$sender]}]}"
	echo "xfrm state add $path proto esp spi ${SPI[$sender]} mode $mode" \
		"aead $aead 0x$key $tag_bits $*"
	echo "xfrm policy add $path dir $direction tmpl $path proto esp mode $mode"
}

# secure END ALGORITHM KEY_BITS TAG_BITS MODE [OPTION...]
secure() {
	local end=$1

	shift
	ip -netns "$end" -batch - <<-END
		xfrm state flush
		xfrm policy flush
		$(association "$end" out "$@")
		$(association "${PEER[$end]}" in "$@")
	END
}

clear_associations() {
	ip -netns left xfrm state flush
	ip -netns right xfrm state flush
}

disconnect_namespaces() {
	clear_associations
	ip netns delete left
	ip netns delete right
}

# sweep_packets STEP: prints how many went each way.
sweep_packets() {
	"$TEST_BUILD/packet-sweep" "$1" \
		/run/netns/left "${ADDRESS[left]}" /run/netns/right "${ADDRESS[right]}"
}
