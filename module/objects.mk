# SPDX-License-Identifier: GPL-2.0 OR MIT
# The objects of weft.ko under generic/ and glue/, with one row for each algorithm.
# Include arch/tiers.mk first.

# $(call weft-cores,NAMES,SETS): generic/NAME-core.c is compiled once for each tier
# of those sets, as NAME-core.TIER.o.
weft-cores = $(foreach set,$(2), \
	$(if $(filter $(set),$(weft-tier-sets)),,$(error $(set) is not a set of tiers)) \
	$(foreach tier,$(weft-$(set)-tiers),$(patsubst %,generic/%-core.$(tier),$(1))))
weft-answers := glue/policy/known-answers

# What all algorithms share.
weft-objects := glue/main glue/simd \
	$(addprefix glue/policy/,name-list standing selection preferences priority \
		registration registry bench-drivers sysfs) \
	$(weft-answers)/check glue/drivers/algorithms glue/drivers/driver \
	glue/scatter/walk glue/scatter/sg-overlap generic/dispatch/simd \
	$(call weft-cores,memory/memory,generic vector)

weft-objects += generic/chacha/chacha $(weft-answers)/chacha \
	glue/scatter/chacha glue/drivers/chacha glue/exports/chacha \
	$(call weft-cores,chacha/chacha,generic vector) \
	$(call weft-cores,chacha/hchacha,generic) \
	$(call weft-cores,chacha/chacha-short,vector)

weft-objects += generic/poly1305/poly1305 glue/drivers/poly1305 glue/exports/poly1305 \
	$(call weft-cores,poly1305/poly1305,generic) \
	$(call weft-cores,poly1305/poly1305-vector,vector mul52)

weft-objects += generic/chachapoly/chachapoly generic/chachapoly/chachapoly-hidden \
	glue/scatter/chachapoly glue/drivers/chachapoly glue/exports/chachapoly \
	$(call weft-cores,chachapoly/chachapoly,generic fused) \
	$(call weft-cores,chachapoly/mac,generic)

weft-objects += generic/salsa/salsa $(weft-answers)/salsa glue/exports/salsa \
	$(call weft-cores,salsa/salsa,generic vector) \
	$(call weft-cores,salsa/hsalsa,generic)

weft-objects += generic/aes/aes $(weft-answers)/aes glue/drivers/aes glue/exports/aes \
	$(call weft-cores,aes/bitsliced,generic) $(call weft-cores,aes/aes,aes)

weft-objects += generic/aes/ctr glue/scatter/ctr glue/drivers/ctr glue/exports/ctr \
	$(call weft-cores,aes/ctr,aes)

weft-objects += generic/aes/xts glue/scatter/xts glue/drivers/xts glue/exports/xts \
	$(call weft-cores,aes/xts,aes)

weft-objects += generic/gcm/gcm generic/gcm/gcm-hidden \
	glue/scatter/gcm glue/drivers/gcm glue/exports/gcm \
	$(call weft-cores,gcm/ghash-scalar,generic) \
	$(call weft-cores,gcm/ghash gcm/gcm gcm/short,aes)

weft-objects += generic/aes/cbc $(weft-answers)/cbc \
	glue/scatter/cbc glue/drivers/cbc glue/exports/cbc \
	$(call weft-cores,aes/bitsliced-cbc,generic) $(call weft-cores,aes/chain aes/cbc,aes)

weft-objects += generic/aes/cbc-mac generic/aes/cmac glue/drivers/cmac glue/exports/cmac

weft-objects += generic/aes/ccm glue/scatter/ccm glue/drivers/ccm glue/exports/ccm

# $(call weft-interleaved,HASH): CBC with it, if any tier has its instructions.
weft-interleaved = $(if $(weft-$(1)-native-tiers),generic/cbc-hmac/cbc_$(1)/mode) \
	$(call weft-cores,cbc-hmac/cbc_$(1)/interleave,$(1)-native)

weft-objects += generic/cbc-hmac/cbc-hmac \
	glue/scatter/cbc-hmac glue/drivers/authenc glue/exports/cbc-hmac \
	$(call weft-interleaved,sha256) $(call weft-interleaved,sha512)

# Any AEAD, by its number.
weft-objects += glue/exports/aead glue/exports/aead-hidden

weft-objects += generic/blake2/blake2s $(call weft-cores,blake2/blake2s,generic hashing)

weft-objects += generic/blake2/blake2b $(call weft-cores,blake2/blake2b,generic wide)

weft-objects += generic/keccak/keccak $(call weft-cores,keccak/keccak,generic bitwise) \
	$(call weft-cores,keccak/keccak-vector,ternary)

weft-objects += generic/gimli/gimli glue/exports/gimli \
	$(call weft-cores,gimli/gimli,generic narrow)

# Any hash, by its number.
weft-objects += generic/hash/hasher generic/hash/hmac generic/hash/many \
	$(weft-answers)/hashes glue/drivers/shash glue/exports/hash glue/exports/hmac

weft-objects += generic/sha2/sha256/mode generic/sha2/sha512/mode glue/drivers/sha2-export \
	$(call weft-cores,sha2/sha256/blocks,generic sha2-schedule sha256-native) \
	$(call weft-cores,sha2/sha512/blocks,generic sha2-schedule sha512-native) \
	$(call weft-cores,sha2/sha256/many,hashing sha256-native) \
	$(call weft-cores,sha2/sha512/many,hashing sha512-native) \
	$(call weft-cores,memory/wipe-256bit,sha2-schedule)

# What the curves share, in each width.
weft-objects += generic/modular/secrets $(weft-answers)/curves $(foreach bits,256 384, \
	$(addprefix generic/modular/$(bits)/,modular naf) \
	$(call weft-cores,modular/$(bits)/montgomery,generic curve) \
	$(call weft-cores,modular/$(bits)/inverse,generic))

weft-objects += $(addprefix generic/curve25519/,field edwards base-table x25519 ed25519) \
	glue/drivers/curve25519 glue/exports/x25519 glue/exports/ed25519 \
	$(call weft-cores,$(addprefix curve25519/,field ladder edwards),generic curve)

weft-objects += $(foreach curve,p256 p384, \
	$(addprefix generic/$(curve)/,field group base-table nonce $(curve)) \
	glue/drivers/ecdh-$(curve) glue/exports/$(curve) \
	$(call weft-cores,$(curve)/field $(curve)/group,generic curve))

# ECDSA's signatures in DER.
weft-objects += glue/exports/ecdsa

weft-objects += $(addprefix glue/drivers/,ecdsa ecdsa-akcipher ecdsa-sig)

# WEFT_LEGACY_HASHES=n leaves out MD5 and SHA-1.
WEFT_LEGACY_HASHES ?= y
ifeq ($(WEFT_LEGACY_HASHES),y)
weft-objects += generic/md5/mode generic/sha1/mode \
	$(call weft-cores,md5/md5,generic) \
	$(call weft-cores,sha1/blocks,generic sha1-native) \
	$(call weft-interleaved,sha1)
endif

# The same by layer, with paths from generic/ or glue/. A tier's cores stay together.
weft-objects-in = $(patsubst $(1)/%,%,$(filter $(1)/%,$(weft-objects)))
weft-glue := $(call weft-objects-in,glue)
weft-exports := $(filter exports/%,$(weft-glue))
weft-scatter := $(filter scatter/%,$(weft-glue))
weft-modes := $(filter-out $(addprefix %.,$(weft-tiers)),$(call weft-objects-in,generic))
weft-core-objects := $(foreach tier,$(weft-tiers), \
	$(addsuffix .o,$(filter %.$(tier),$(call weft-objects-in,generic))))

# The flags of a core in tier $(1). The compiler's own vectorising and its calls
# to memset() would both undo what the source lays out. The verifier names
# source lines, whatever the kernel's own debug settings. Where a core lies in its
# cache lines moves its time by up to 8%, so that is not left to the linker.
weft-core-flags = -g1 -O2 -fno-tree-vectorize -fno-tree-slp-vectorize -fno-builtin \
	-falign-functions=64 -fno-stack-protector -DWEFT_TIER=$(subst -,_,$(1)) \
	-DWEFT_VEC_HEADER=\"vec-$(1).h\" $(weft-flags-$(1))

# The flags of glue/exports. Cores leave secrets in the general registers too. The
# compiler clears those only where a function returns, and not at a tail call.
weft-export-flags := -fzero-call-used-regs=all-gpr -fno-optimize-sibling-calls
