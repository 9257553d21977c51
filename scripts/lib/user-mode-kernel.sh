# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash disable=SC2154 # variables shared with scripts/kernel
# User-Mode Linux with x86's crypto assembly, for the benchmark. The flavour of
# each lists its fragments in scripts/user-mode.

RECIPE=$ROOT/scripts/user-mode
FRAGMENTS=$RECIPE
source "$ROOT/scripts/lib/configure.sh"

kbuild() {
	env -u MAKEFLAGS -u MAKELEVEL make -s -j "${JOBS:-$(nproc)}" -C "$objects" ARCH=um "$@"
}

edited_source() {
	"$ROOT/scripts/kernel-source" --series "$2" --whole "$1"
	"$RECIPE/edit-source" "$1" "$2"
}

# The tree stays, so that a changed option or an interruption costs little.
build_kernel() {
	local directory=$1 name=$2 objects

	"$ROOT/scripts/install-packages" build in-tree
	objects=$(cached "kernels/$name/tree-$(digest <"$RECIPE/edit-source")" edited_source "${name%-um}")
	exec 7>"$objects.lock"
	flock 7
	(cd "$RECIPE/overlay" && find . -type f -exec install -C -D -m 644 {} "$objects/{}" \;)
	configure
	note "building $name, which takes about 7 minutes of CPU time"
	kbuild vmlinux modules

	mkdir "$directory"/{kdir,image}
	(cd "$objects" && cp -a --parents .config Makefile Module.symvers include scripts \
		arch/{um,x86}/{Makefile*,include} arch/x86/um/{asm,shared} "$directory/kdir")
	sed -i '1i export ARCH := um' "$directory/kdir/Makefile"
	cp "$RECIPE/percpu.h" "$directory/kdir/arch/um/include/asm"
	cp "$objects/vmlinux" "$directory/image"
	find "$objects" -name '*.ko' -exec cp -t "$directory/image" {} +
}

# kernel_from_source NAME: prints the directory that holds its kdir and its image.
kernel_from_source() {
	local recipe

	recipe=$(find "$RECIPE" -type f ! -name '*.config' -exec cat {} + | cat - <(wanted_options) |
		LC_ALL=C sort | digest)
	cached "kernels/$1/$recipe" build_kernel "$1"
}
