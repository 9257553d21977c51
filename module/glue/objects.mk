# SPDX-License-Identifier: GPL-2.0 OR MIT
# The sources under glue/, by their folders.

weft-exports := $(addprefix exports/,aead aead-hidden aes chacha chachapoly ctr \
	ed25519 gcm gimli hash hmac p256 poly1305 salsa x25519 xts)
weft-scatter := $(addprefix scatter/,walk block-walk sg-overlap \
	chacha chachapoly ctr gcm xts)
weft-drivers := $(addprefix drivers/,algorithms driver \
	aes chacha chachapoly ctr gcm kpp poly1305 sha2-export shash xts)
weft-policy := $(addprefix policy/,name-list standing selection preferences \
	priority registration registry bench-drivers sysfs \
	$(addprefix known-answers/,check aes chacha curves hashes salsa))

weft-glue := main simd $(weft-policy) $(weft-drivers) $(weft-scatter) \
	$(weft-exports)
