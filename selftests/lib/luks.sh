# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# Small LUKS volumes for tests. The passphrase is public and cheap to try.

LUKS_PASSPHRASE=weft

# luks_format DEVICE [CRYPTSETUP OPTION...]
luks_format() {
	local header=(--type luks2 --luks2-metadata-size 16k --luks2-keyslots-size 992k)

	[[ $* != *'--type luks1'* ]] || header=()
	cryptsetup luksFormat --batch-mode --key-file - --pbkdf pbkdf2 \
		--pbkdf-force-iterations 1000 "${header[@]}" "$@" <<<"$LUKS_PASSPHRASE"
}

# luks_open DEVICE NAME [CRYPTSETUP OPTION...]: as /dev/mapper/NAME.
luks_open() {
	cryptsetup open --key-file - "$@" <<<"$LUKS_PASSPHRASE"
}

# luks_close NAME
luks_close() {
	cryptsetup close "$1"
}
