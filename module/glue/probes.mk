# SPDX-License-Identifier: GPL-2.0 OR MIT
# The probes for compat.h. Each asks the kernel's headers for an interface.

# $(call weft-probe,NAME,HEADER,TEXT) defines WEFT_HAVE_NAME if it has that text.
weft-probe = $(shell grep -qs '$(3)' $(srctree)/$(2) && echo -DWEFT_HAVE_$(1))

weft-probes := \
	$(call weft-probe,LINUX_UNALIGNED_H,include/linux/unaligned.h,get_unaligned) \
	$(call weft-probe,BLOCK_ONLY_HASHES,include/crypto/internal/hash.h,ALG_BLOCK_ONLY) \
	$(call weft-probe,SHASH_EXPORT_CORE,include/crypto/hash.h,export_core..struct shash_desc) \
	$(call weft-probe,BLAKE2S_CTX,include/crypto/blake2s.h,struct blake2s_ctx) \
	$(call weft-probe,NEON_BUFFER,arch/$(SRCARCH)/include/asm/neon.h,neon_begin.struct)
