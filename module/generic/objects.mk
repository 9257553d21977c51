# SPDX-License-Identifier: GPL-2.0 OR MIT
# The sources under generic/, by how often they are compiled.

# Once.
weft-modes := chacha/chacha poly1305/poly1305 chachapoly/chachapoly \
	chachapoly/chachapoly-hidden salsa/salsa aes/aes aes/ctr aes/xts gcm/gcm \
	gcm/gcm-hidden

# Once per tier of a set, as <name>.<tier>.o.
weft-any-width-cores := memory/memory-core chacha/chacha-core \
	chachapoly/chachapoly-core salsa/salsa-core
weft-generic-cores := $(weft-any-width-cores) chacha/hchacha-core \
	poly1305/poly1305-core chachapoly/mac-core aes/bitsliced-core \
	gcm/ghash-scalar-core salsa/hsalsa-core
weft-vector-cores := $(weft-any-width-cores) chacha/chacha-short-core \
	poly1305/poly1305-vector-core
weft-mul52-cores := poly1305/poly1305-vector-core
weft-aes-cores := aes/aes-core aes/ctr-core aes/xts-core gcm/ghash-core \
	gcm/gcm-core

weft-modes += blake2/blake2s blake2/blake2b keccak/keccak gimli/gimli
weft-generic-cores += blake2/blake2s-core blake2/blake2b-core \
	keccak/keccak-core gimli/gimli-core
weft-bitwise-cores := keccak/keccak-core
weft-vector-cores += blake2/blake2s-core
weft-narrow-cores := gimli/gimli-core
weft-wide-cores := blake2/blake2b-core

weft-modes += hash/hasher hash/hmac hash/many

weft-modes += sha2/sha256/mode sha2/sha512/mode
weft-sha2-block-cores := sha2/sha256/blocks-core sha2/sha512/blocks-core
weft-generic-cores += $(weft-sha2-block-cores)
weft-sha2-schedule-cores := $(weft-sha2-block-cores) memory/wipe-256bit-core
weft-vector-cores += sha2/sha256/many-core sha2/sha512/many-core
weft-sha256-native-cores := sha2/sha256/blocks-core sha2/sha256/many-core
weft-sha512-native-cores := sha2/sha512/blocks-core sha2/sha512/many-core

weft-modes += $(addprefix modular/,modular naf secrets) \
	$(addprefix curve25519/,field edwards base-table x25519 ed25519) \
	$(addprefix p256/,field group base-table nonce p256)
weft-curve-cores := modular/modular-core curve25519/field-core \
	curve25519/ladder-core curve25519/edwards-core p256/field-core \
	p256/group-core
weft-generic-cores += $(weft-curve-cores) modular/inverse-core

# WEFT_LEGACY_HASHES=n leaves out MD5 and SHA-1.
WEFT_LEGACY_HASHES ?= y
ifeq ($(WEFT_LEGACY_HASHES),y)
weft-modes += legacy/md5 legacy/sha1
weft-generic-cores += legacy/md5-core legacy/sha1-core
endif

weft-vector-tiers := $(weft-narrow-tiers) $(weft-wide-tiers)
weft-tier-sets := generic bitwise curve narrow wide vector mul52 aes \
	sha2-schedule sha256-native sha512-native

$(foreach set,$(filter-out $(filter-out vector,$(weft-tier-sets)),$(weft-named-sets)), \
	$(error $(weft-arch)/tiers.h names a set that does not exist: $(set)))

weft-core-objects := $(foreach set,$(weft-tier-sets), \
	$(foreach tier,$(weft-$(set)-tiers),$(weft-$(set)-cores:%=%.$(tier).o)))

# The flags of a core in tier $(1). The compiler's own vectorising and its calls
# to memset() would both undo what the source lays out. The verifier names
# source lines, whatever the kernel's own debug settings.
weft-core-flags = -g -O2 -fno-tree-vectorize -fno-tree-slp-vectorize -fno-builtin \
	-fno-stack-protector -DWEFT_TIER=$(subst -,_,$(1)) \
	-DWEFT_VEC_HEADER=\"vec-$(1).h\" $(weft-flags-$(1))
