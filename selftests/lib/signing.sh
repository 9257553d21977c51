# SPDX-License-Identifier: GPL-2.0 OR MIT
# shellcheck shell=bash
# Keys, certificates and signatures for ECDSA, as files in the current directory.

# make_certificate CURVE ROLE ISSUER'S-ROLE EXTENSION: CURVE-ROLE.{key,pem,der}.
# The hash is as wide as the curve.
make_certificate() {
	local name=$1-$2 bits=${1#p} issuer=()

	[[ $2 == "$3" ]] || issuer=(-CA "$1-$3.pem" -CAkey "$1-$3.key")
	openssl req -config /dev/null -x509 -subj "/CN=$name" "-sha$bits" "${issuer[@]}" \
		-newkey ec -pkeyopt "ec_paramgen_curve:P-$bits" -noenc -keyout "$name.key" \
		-addext subjectKeyIdentifier=hash -addext authorityKeyIdentifier=keyid \
		-addext "$4" -out "$name.pem" 2>openssl.log || fail "$(<openssl.log)"
	sed /^-/d "$name.pem" | base64 --decode >"$name.der"
}

# make_chain CURVE: a root, an issuer under it, and a signer under that.
make_chain() {
	make_certificate "$1" root root basicConstraints=CA:true
	make_certificate "$1" issuer root basicConstraints=CA:true
	make_certificate "$1" signer issuer keyUsage=digitalSignature
}

# add_certificate FILE KEYRING: prints the key's number.
add_certificate() {
	keyctl padd asymmetric '' "$2" <"$1"
}

# sign_pkcs7 SIGNER FILE: prints a detached signature, whose last byte is that of s.
sign_pkcs7() {
	openssl smime -sign -binary -noattr -nocerts -outform DER -in "$2" \
		-inkey "$1.key" -signer "$1.pem"
}

# alter FILE OFFSET: prints it with one bit changed. A negative offset is from the end.
alter() {
	local at=$2 byte

	((at >= 0)) || at=$(($(stat --format %s "$1") + at))
	byte=$(od --address-radix n --format u1 --skip-bytes "$at" --read-bytes 1 "$1")
	head --bytes "$at" "$1"
	printf %b "\\0$(printf %o $((byte ^ 1)))"
	tail --bytes +$((at + 2)) "$1"
}
