# SPDX-License-Identifier: GPL-2.0 OR MIT
# The sources under generic/, by how often they are compiled.

# Once.
weft-modes := chacha/chacha poly1305/poly1305 chachapoly/chachapoly

# Once per tier that has them, as <name>.<tier>.o.
weft-cores := memory/memory-core chacha/chacha-core chachapoly/chachapoly-core
weft-scalar-cores := chacha/hchacha-core poly1305/poly1305-core \
	chachapoly/mac-core
weft-simd-cores := chacha/chacha-short-core poly1305/poly1305-vector-core

weft-core-objects := \
	$(addsuffix .generic.o,$(weft-cores) $(weft-scalar-cores)) \
	$(foreach tier,$(weft-simd-tiers), \
		$(addsuffix .$(tier).o,$(weft-cores) $(weft-simd-cores)))

# The flags of a core in tier $(1). The compiler's own vectorising and its calls
# to memset() would both undo what the source lays out. The verifier names
# source lines, whatever the kernel's own debug settings.
weft-core-flags = -g -O2 -fno-tree-vectorize -fno-tree-slp-vectorize -fno-builtin \
	-fno-stack-protector -DWEFT_TIER=$(1) -DWEFT_VEC_HEADER=\"vec-$(1).h\" \
	$(weft-flags-$(1))
