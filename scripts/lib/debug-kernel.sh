# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash disable=SC2154 # variables shared with scripts/kernel
# Kernels that are built from Debian's source. The flavour of each lists its
# fragments in scripts/debug-config.

case $arch in
amd64) KBUILD_ARCH=x86_64 CROSS_PREFIX='' BOOT_IMAGE=arch/x86/boot/bzImage ;;
arm64) KBUILD_ARCH=arm64 CROSS_PREFIX=aarch64-linux-gnu- BOOT_IMAGE=arch/arm64/boot/Image ;;
esac

FRAGMENTS=$ROOT/scripts/debug-config
source "$ROOT/scripts/lib/configure.sh"

# The code in these is only the tests' scaffolding. It compiles faster when it is
# small and has no sanitizer; the memory that it hands to Weft is still checked.
# shellcheck disable=SC2016 # make expands it, in each directory
SCAFFOLDING='$(filter-out drivers/md/,$(filter block/% drivers/% io_uring/% net/%,$(obj)/))'

kbuild() {
	env -u MAKEFLAGS -u MAKELEVEL {KASAN,UBSAN}_SANITIZE="\$(if $SCAFFOLDING,n)" \
		make -s -j "${JOBS:-$(nproc)}" -C "$source" O="$objects" ARCH="$KBUILD_ARCH" \
		CROSS_COMPILE="$CROSS_PREFIX" CFLAGS_KERNEL="\$(if $SCAFFOLDING,-Os)" "$@"
}

# What a module's build needs of the objects' directory.
install_kdir() {
	mkdir "$1"
	cp -a "$objects"/{.config,Makefile,Module.symvers,include,scripts,source} "$1"
	(cd "$objects" && cp -a --parents arch/*/include "$1")
	[[ ! -d $objects/tools ]] || cp -a "$objects/tools" "$1"
	sed -i "1i export ARCH := $KBUILD_ARCH\nexport CROSS_COMPILE := $CROSS_PREFIX" "$1/Makefile"
}

install_image() {
	mkdir -p "$1/usr/lib"
	ln -s usr/lib "$1/lib"
	cp "$objects/$BOOT_IMAGE" "$1/vmlinuz"
	kbuild INSTALL_MOD_PATH="$1" modules_install
}

# The objects stay, so that a changed option or an interruption costs little.
build_kernel() {
	local directory=$1 objects=${1%/*}/objects source

	"$ROOT/scripts/install-packages" build cross in-tree
	source=$("$ROOT/scripts/kernel-source" --whole)
	mkdir -p "$objects"
	exec 7>"$objects.lock"
	flock 7
	configure
	note "building $flavour, which takes up to 25 minutes of CPU time"
	kbuild "${BOOT_IMAGE##*/}" modules
	install_kdir "$directory/kdir"
	install_image "$directory/image"
}

# kernel_from_source NAME: prints the directory that holds its kdir and its image.
kernel_from_source() {
	local recipe

	recipe=$(wanted_options | LC_ALL=C sort | digest)
	cached "kernels/$1/$recipe" build_kernel
}
