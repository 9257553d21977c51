# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# shellcheck disable=SC2034 # the two ends use these variables
# A WireGuard tunnel between two guests, weft and stock, over their only link.

declare -A HOST=([weft]=1 [stock]=2)
declare -A OTHER=([weft]=stock [stock]=weft)
LINK_NET=192.0.2
TUNNEL_NET=198.51.100
TUNNEL_PORT=51820
ECHO_PORT=7
GOODBYE_PORT=9

# Over the link's, so that a large packet is opened from its fragments.
TUNNEL_MTU=16000

# private_key END: both ends can work out both.
private_key() {
	printf '%32s' "$1 end" | base64
}

# link_up END
link_up() {
	modprobe virtio_net
	ip -batch - <<-END
		link set eth0 address 02:00:00:00:00:0${HOST[$1]} up
		address add $LINK_NET.${HOST[$1]}/24 dev eth0
	END
}

# tunnel_up END: the kernel runs modprobe, as it does for wg-quick.
tunnel_up() {
	local other=${OTHER[$1]}

	ip -batch - <<-END
		link add wg0 mtu $TUNNEL_MTU type wireguard
		address add $TUNNEL_NET.${HOST[$1]}/24 dev wg0
		link set wg0 up
	END
	wg setconf wg0 /dev/stdin <<-END
		[Interface]
		PrivateKey = $(private_key "$1")
		ListenPort = $TUNNEL_PORT
		[Peer]
		PublicKey = $(private_key "$other" | wg pubkey)
		Endpoint = $LINK_NET.${HOST[$other]}:$TUNNEL_PORT
		AllowedIPs = $TUNNEL_NET.${HOST[$other]}/32
	END
}
