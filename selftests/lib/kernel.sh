# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# What the guest's kernel has, and how its consumers reach a driver.

# kernel_is_at_least MAJOR MINOR
kernel_is_at_least() {
	local major minor

	IFS=.-+ read -r major minor _ </proc/sys/kernel/osrelease
	((major > $1 || (major == $1 && minor >= $2)))
}

kernel_has_ovpn() {
	kernel_is_at_least 6 16
}

kernel_has_krb5enc() {
	kernel_is_at_least 6 15
}

# Before that, it took one transform for each hash, and never freed it.
fsverity_calls_the_library() {
	kernel_is_at_least 6 17
}

# Whose fallback takes its transforms once for each mode, and never frees them.
fscrypt_calls_blk_crypto() {
	kernel_is_at_least 7 3
}

# pins_for_good SUITE: whether Weft cannot be unloaded after it.
pins_for_good() {
	case $1 in
	fscrypt) fscrypt_calls_blk_crypto ;;
	fsverity) ! fsverity_calls_the_library ;;
	*) false ;;
	esac
}
