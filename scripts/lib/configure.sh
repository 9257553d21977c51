# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash disable=SC2154 # variables shared with scripts/kernel
# Configures the kernel in $objects from the files of $FRAGMENTS that its
# flavour lists. The caller defines kbuild.

wanted_options() {
	local fragment

	for fragment in ${flavour//,/ }; do
		without_comments "$FRAGMENTS/$fragment.config"
	done
}

# As tinyconfig does, but for its choices, such as an allocator without KASAN.
# Kconfig silently drops an option whose dependencies are not met.
configure() {
	wanted_options >"$objects/wanted.config"
	kbuild KCONFIG_ALLCONFIG="$objects/wanted.config" allnoconfig
	! grep -vxFf "$objects/.config" "$objects/wanted.config" ||
		die "the configuration lost these options"
}
