# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# IPsec ESP between the two network namespaces.

# shellcheck source=selftests/lib/namespaces.sh
source "${BASH_SOURCE[0]%/*}/namespaces.sh"

# Of the traffic that each end sends.
declare -A SPI=([left]=0x1000 [right]=0x2000)
# ESP reaches these algorithms of Weft's through a template.
declare -A ESP_TEMPLATE=([gcm-aes]='rfc4543(gcm(aes))' [ctr-aes]='rfc4309(ccm(aes))')

# aead_on ALGORITHM: the name that ESP asks for.
aead_on() {
	echo "${ESP_TEMPLATE[$1]-${KERNEL_NAME[$1]}}"
}

# association SENDER DIRECTION ALGORITHM KEY_BITS TAG_BITS MODE [OPTION...]:
# commands for "ip -batch". The policy drops whatever comes in the clear.
association() {
	local sender=$1 direction=$2 tag_bits=$5 mode=$6 salt_bits=32 aead key path

	aead=$(aead_on "$3")
	[[ $aead != rfc4309* ]] || salt_bits=24
	key=${KEY[$sender]:0:($4 + salt_bits) / 4}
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
	delete_namespaces
}
