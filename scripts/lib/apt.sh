# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# Debian packages of any architecture, through an apt state of our own. It needs
# no privileges and leaves the machine's packages and configuration alone.

HOST_SUITE=bookworm
SUITE=$HOST_SUITE
# A suite of the main archive whose packages win over those of SUITE, if any.
BACKPORTS=
# Whether to know the source packages of BACKPORTS too.
SOURCES=false
KEYRING=/usr/share/keyrings/debian-archive-keyring.gpg

# use_suite SUITE|SUITE-backports
use_suite() {
	SUITE=${1%-backports}
	[[ $1 == "$SUITE" ]] || BACKPORTS=$1
}

# host_mirror LABEL SUITE: where the machine's own apt gets that archive.
host_mirror() {
	# shellcheck disable=SC2016 # apt expands it
	local query=(apt-get indextargets --format '$(REPO_URI)')

	{
		"${query[@]}" "Origin: Debian" "Label: $1"
		# Labels are unknown until the machine has run "apt-get update".
		"${query[@]}" --no-release-info "Release: $2" "Component: main"
	} | sed -n 1p
}

apt_sources() {
	local main=${WEFT_MIRROR:-$(host_mirror Debian "$HOST_SUITE")}
	local security=${WEFT_SECURITY_MIRROR:-$(host_mirror Debian-Security "$HOST_SUITE-security")}

	[[ $main && $security ]] ||
		die "apt knows no Debian mirror: set WEFT_MIRROR and WEFT_SECURITY_MIRROR"
	echo "deb [signed-by=$KEYRING] $main $SUITE main"
	echo "deb [signed-by=$KEYRING] $security $SUITE-security main"
	[[ ! $BACKPORTS ]] || echo "deb [signed-by=$KEYRING] $main $BACKPORTS main"
	! $SOURCES || echo "deb-src [signed-by=$KEYRING] $main $BACKPORTS main"
}

apt_configuration() {
	local state=$1 arch=$2

	cat <<-END
		#clear APT::Architectures;
		#clear APT::Update;
		APT::Architecture "$arch";
		APT::Architectures { "$arch"; };
		APT::Default-Release "$BACKPORTS";
		APT::Install-Recommends "false";
		APT::Sandbox::User "$(id -un)";
		Acquire::IndexTargets::deb::DEP-11::DefaultEnabled "false";
		Acquire::Languages "none";
		Acquire::Retries "3";
		Debug::NoLocking "true";
		Dir::Cache "$state";
		Dir::Cache::pkgcache "pkgcache.bin";
		Dir::Etc::PreferencesParts "$state/empty";
		Dir::Etc::SourceList "$state/sources.list";
		Dir::Etc::SourceParts "$state/empty";
		Dir::State "$state";
		Dir::State::status "/dev/null";
	END
}

# private_apt ARCH apt-get|apt-cache ARGUMENT...
private_apt() (
	local arch=$1 program=$2 state=$CACHE/apt/$1-${BACKPORTS:-$SUITE}

	shift 2
	! $SOURCES || state+=-sources
	mkdir -p "$state"/{empty,lists/partial,archives/partial}
	exec 8>"$state/lock"
	flock 8
	# Mirrors drop superseded packages, so an old index is of no use.
	if [[ ! $(find "$state" -maxdepth 1 -name updated -mmin -60) ]]; then
		apt_configuration "$state" "$arch" >"$state/apt.conf"
		apt_sources >"$state/sources.list"
		apt-get -c "$state/apt.conf" -qq --error-on=any update >&2
		touch "$state/updated"
	fi
	"$program" -c "$state/apt.conf" "$@"
)

# dependencies ARCH PACKAGE PATTERN: the direct dependencies that match.
dependencies() {
	private_apt "$1" apt-cache depends "$2" | sed -n 's/^ *Depends: //p' | grep -E "$3"
}

# with_dependencies ARCH PACKAGE...: all that installing them would install.
with_dependencies() {
	private_apt "$1" apt-get --simulate install "${@:2}" | awk '$1 == "Inst" { print $2 }'
}

# unpack DIRECTORY ARCH PACKAGE...: their files, with /usr merged. No maintainer
# script runs.
unpack() {
	local directory=$1 arch=$2 name deb

	shift 2
	for name in bin sbin lib lib64; do
		mkdir -p "$directory/usr/$name"
		ln -sfn "usr/$name" "$directory/$name"
	done
	mkdir "$directory/debs"
	(cd "$directory/debs" && private_apt "$arch" apt-get -qq download "$@")
	for deb in "$directory"/debs/*.deb; do
		dpkg-deb --fsys-tarfile "$deb" |
			tar -x -C "$directory" --keep-directory-symlink --no-same-owner \
				--exclude-from "$ROOT/scripts/tables/unused-files.txt"
	done
	rm -r "$directory/debs"
}

# use_own_libraries DIRECTORY PATH...: the programs under those paths are from a
# later release than the machine's. Each becomes a script that starts it on the
# C library that was unpacked with it.
use_own_libraries() {
	local directory=$1 loader program

	shift
	loader=$(echo "$directory"/usr/lib/*-linux-gnu/ld-linux-*.so.?)
	loader=${loader#"$directory"/}
	find "$@" -type f -executable ! -name '*.so*' | while read -r program; do
		cmp -s -n 4 "$program" <(printf '\177ELF') || continue
		mv "$program" "$program.elf"
		cat >"$program" <<-END
			#!/bin/sh
			self=\$(readlink -f "\$0")
			root=\${self%${program#"$directory"}}
			exec "\$root/$loader" --library-path "\$root/${loader%/*}:\$root/usr/lib" \\
			--argv0 "\$0" "\$self.elf" "\$@"
		END
		chmod +x "$program"
	done
}
