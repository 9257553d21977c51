# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# What every script needs: strict mode, messages, tables and the cache.

set -euo pipefail
shopt -s inherit_errexit

# depmod and its like are not on an ordinary user's path.
PATH=$PATH:/usr/sbin:/sbin

ROOT=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
CACHE=$(realpath -m "${WEFT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/weft}")

note() {
	echo "${0##*/}: $*" >&2
}

die() {
	note "$@"
	exit 1
}

# Prints the comment that opens the running script.
usage() {
	sed -n '3,/^$/s/^# \?//p' "$0" >&2
	exit 2
}

without_comments() {
	sed -e 's/[[:space:]]*#.*//' -e '/^$/d' "$@"
}

# table_row TABLE NAME: the other columns of that row, which may be in
# extra-TABLE.txt too.
table_row() {
	local name columns files=("$ROOT"/scripts/tables/*"$1.txt")

	while read -r name columns; do
		if [[ $name == "$2" ]]; then
			echo "$columns"
			return
		fi
	done < <(without_comments "${files[@]}")
	die "'$2' is not one of the $1: $(without_comments "${files[@]}" | cut -d ' ' -f 1 | xargs)"
}

# package_list GROUP...: the packages in scripts/packages/GROUP.txt.
package_list() {
	local group

	for group; do
		without_comments "$ROOT/scripts/packages/$group.txt"
	done | xargs -r -n 1 | sort -u
}

# build_directory KERNEL
build_directory() {
	realpath -m "${BUILD_DIR:-$ROOT/build/$1}"
}

# A short digest of standard input, to name a cache entry after its recipe.
digest() {
	sha256sum | cut -c 1-12
}

# cached NAME FILL [ARGUMENT...]: prints the path of the cache entry NAME. If it
# is missing, "FILL DIRECTORY ARGUMENT..." makes it first. An entry appears by
# a rename, so it is whole or absent, whatever runs beside it or interrupts it.
cached() {
	local entry=$CACHE/$1 fill=$2

	shift 2
	if [[ ! -d $entry ]]; then
		mkdir -p "${entry%/*}"
		(
			flock 9
			[[ ! -d $entry ]] || exit 0
			rm -rf "$entry.partial"
			mkdir "$entry.partial"
			"$fill" "$entry.partial" "$@" >&2
			mv "$entry.partial" "$entry"
		) 9>"$entry.lock"
	fi
	echo "$entry"
}

pip_install() {
	/usr/bin/python3 -m pip install --quiet --root-user-action=ignore --target "$1" \
		--requirement "$2"
}

# python_libraries REQUIREMENTS: prints a directory for PYTHONPATH that has them.
python_libraries() {
	"$ROOT/scripts/install-packages" verify
	cached "python-$(digest <"$1")" pip_install "$1"
}
