# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash disable=SC2154 # variables shared with scripts/guest
# QEMU with KVM, where that boots a kernel with every feature of the CPU model.

source "$ROOT/scripts/lib/guest/qemu.sh"

# Some nested hypervisors offer /dev/kvm and then hang. With no root file system,
# a kernel that does boot panics within a second or two.
probe_kvm() {
	timeout --kill-after 2 5 "${QEMU[0]}" -accel kvm -cpu "$cpu,enforce" -m "$MEMORY_MIB" \
		-nodefaults -no-user-config -nic none -display none -no-reboot \
		-serial "file:$1/console" -kernel "$image/vmlinuz" \
		-append "console=$CONSOLE_PORT panic=-1" </dev/null &>"$1/log" || true
}

kvm_works() {
	local probe

	[[ -w /dev/kvm && ${WEFT_KVM-} != no ]] || return
	probe=$(cached "kvm/$cpu-$(</proc/sys/kernel/random/boot_id)" probe_kvm)
	grep -qs 'Unable to mount root' "$probe/console"
}

prepare_emulator() {
	if kvm_works; then
		prepare_qemu kvm
	else
		prepare_qemu tcg
	fi
}
