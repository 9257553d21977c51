# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# A small ext4 in memory, for the consumers that are features of a file system.
# Some of them never let go of their first driver.

# shellcheck source=selftests/lib/kernel.sh
source "${BASH_SOURCE[0]%/*}/kernel.sh"

DEVICE=/dev/ram0
MOUNT=$SCRATCH/mount
# Over 128, so that fs-verity's tree has two levels with either hash.
BLOCKS=130
! is_long_run || BLOCKS=1030

# make_content NAME: in $SCRATCH. Its lines are numbered, and 128 fill a block.
make_content() {
	awk "BEGIN { while (i < $BLOCKS * 128) printf \"%-9s line %016d\\n\", \"$1\", i++ }" \
		>"$SCRATCH/$1"
}

# make_ext4 FEATURE
make_ext4() {
	mkdir "$MOUNT"
	modprobe brd rd_nr=1 rd_size=32768
	trap remove_ext4 EXIT
	mkfs.ext4 -q -b 4096 -O "$1,^has_journal" $DEVICE
}

remove_ext4() {
	rmmod brd
	if pins_for_good "${0##*/}"; then
		rm -rf "$SCRATCH"
	else
		clean_up
	fi
}

# mounted COMMAND...: each mount starts with an empty page cache.
mounted() (
	mount -t ext4 $DEVICE "$MOUNT"
	trap 'umount "$MOUNT"' EXIT
	"$@"
)

# stock_driver ALGORITHM: the kernel's own of the highest priority.
stock_driver() {
	crypto_entries "name == \"${KERNEL_NAME[$1]}\" && driver !~ /weft|^__/" 'priority, driver' |
		sort -n | sed -n '$s/.* //p'
}

# on_weft ALGORITHM COMMAND...: mounted, the command puts each block through Weft.
on_weft() {
	local driver

	driver=$(best_driver "$1")
	mark_driver "$driver"
	mounted "${@:2}"
	expect_served "$driver" ">= $BLOCKS"
}

# passes_weft_by ALGORITHM MOST COMMAND...: with no more requests than so many.
passes_weft_by() {
	local driver

	driver=$(best_driver "$1")
	mark_driver "$driver"
	mounted "${@:3}"
	expect_rise "requests/$driver" "<= $2"
	eventually weft_is_idle
}

# Nothing is mounted. The pause outlasts any freeing that is only put off.
stays_pinned() {
	sleep 1
	! rmmod weft || fail "the module unloaded"
}
