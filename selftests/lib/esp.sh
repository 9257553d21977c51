# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# IPsec ESP between the two network namespaces.

# shellcheck source=selftests/lib/namespaces.sh
source "${BASH_SOURCE[0]%/*}/namespaces.sh"

# Of the traffic that each end sends.
declare -A SPI=([left]=0x1000 [right]=0x2000)
# ESP reaches these algorithms of Weft's through a template.
declare -A ESP_TEMPLATE=([gcm-aes]='rfc4543(gcm(aes))' [ccm-aes]='rfc4309(ccm(aes))')

# aead_on ALGORITHM: the name that ESP asks for.
aead_on() {
	echo "${ESP_TEMPLATE[$1]-${KERNEL_NAME[$1]}}"
}

# transforms SENDER ALGORITHM KEY_BITS TAG_BITS: as "ip xfrm state" takes them.
transforms() {
	local key=${KEY[$1]} salt_bits=32 aead

	if [[ $2 =~ hmac-(.*)-cbc-aes ]]; then
		echo "enc cbc(aes) 0x${key:0:$3 / 4} auth-trunc hmac(${BASH_REMATCH[1]}) 0x$key $4"
		return
	fi
	aead=$(aead_on "$2")
	[[ $aead != rfc4309* ]] || salt_bits=24
	echo "aead $aead 0x${key:0:($3 + salt_bits) / 4} $4"
}

# association SENDER DIRECTION ALGORITHM KEY_BITS TAG_BITS MODE [OPTION...]:
# commands for "ip -batch". The policy drops whatever comes in the clear.
association() {
	local sender=$1 direction=$2 mode=$6 transforms path

	transforms=$(transforms "$sender" "${@:3:3}")
	shift 6
	path="src ${ADDRESS[$sender]} dst ${ADDRESS[${PEER[$sender]}]}"
	echo "xfrm state add $path proto esp spi ${SPI[$sender]} mode $mode $transforms $*"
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
	delete_namespaces
}
