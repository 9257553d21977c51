# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# A guest's files. Its root is an overlay of read-only disks, which every
# emulator can attach. They are SquashFS, since that loads no crypto module, and
# uncompressed, since emulated time is dear.

# tar_to_disk DISK: standard input, as a disk.
tar_to_disk() {
	mksquashfs - "$1" -tar -all-root -noappend -no-xattrs -noD -noF -noI -quiet -no-progress
	# Bochs wants whole cylinders: 16 heads of 63 sectors.
	truncate --size "%$((16 * 63 * 512))" "$1"
}

fill_disk() {
	(cd "$2" && tar -c -- *) | tar_to_disk "$1/disk"
}

# cached_disk CACHE_ENTRY: prints the name of a disk that holds it.
cached_disk() {
	local entry

	entry=$(cached "${1#"$CACHE"/}.disk" fill_disk "$1")
	echo "$entry/disk"
}

# make_checkout_disk DISK JOB DIRECTORY...: paths stay the same, so links work.
make_checkout_disk() {
	local disk=$1 job=$2

	shift 2
	find "$ROOT" "$@" \( -path "$ROOT/build" -o -path "$ROOT/.git" -o -name '.tmp_*' \) -prune \
		-o ! -type d ! -name '*.o' ! -name '.*' -print0 | sort -zu | sed -z 's|^/||' |
		tar -c -C "${job%/*}" job -C / --null --files-from - | tar_to_disk "$disk"
}

# make_initramfs FILE IMAGE USERLAND DRIVER...: just enough to mount the disks.
make_initramfs() {
	local file=$1 image=$2 userland=$3 tree=$1.d release module

	shift 3
	release=$(ls "$image/lib/modules")
	mkdir -p "$tree/modules"
	cp "$userland/bin/busybox" "$ROOT"/scripts/lib/guest/{init,run-job} "$tree"
	modprobe -C /dev/null -d "$image" -S "$release" --show-depends -a "$@" squashfs overlay |
		awk '$1 == "insmod" && !seen[$2]++ { print $2 }' | while read -r module; do
		xz -dcf "$module" >"$tree/modules/$(basename "$module" .xz)"
		basename "$module" .xz
	done >"$tree/load-order"
	(cd "$tree" && find . | cpio --quiet -o -H newc -R 0:0) >"$file"
}
