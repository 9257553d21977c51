/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The tiers of little-endian arm64. dispatch/tier-sets.h explains the columns. */
#ifndef WEFT_ARCH_TIERS_H
#define WEFT_ARCH_TIERS_H

/*
 * x18 may be the shadow call stack. Cores leave it alone on every kernel, so
 * that the verifier has one calling convention to check.
 */
/* clang-format off */
#define WEFT_TIER_TABLE(row, f, f_in, ...) \
	row(generic, "generic", 4, generic, (generic), \
	    "-ffixed-x18 -mgeneral-regs-only", \
	    /* any CPU */, __VA_ARGS__) \
	row(neon, "neon", 16, generic, (narrow, fused), \
	    "-ffixed-x18", \
	    f(ASIMD), __VA_ARGS__) \
	row(ce, "ce", 16, generic, (aes, sha1_native, sha256_native, sha512_native), \
	    "-ffixed-x18 -march=armv8-a+crypto", \
	    f(ASIMD) f_in(aes, AES) f_in(gcm, AES) f_in(gcm, PMULL) \
	    f_in(sha1, SHA1) f_in(sha256, SHA2) f_in(sha512, SHA512) \
	    f_in(cbc_sha1, AES) f_in(cbc_sha1, SHA1) \
	    f_in(cbc_sha256, AES) f_in(cbc_sha256, SHA2) \
	    f_in(cbc_sha512, AES) f_in(cbc_sha512, SHA512), __VA_ARGS__) \
	row(sha3, "sha3", 16, generic, (aes, ternary), \
	    "-ffixed-x18 -march=armv8-a+crypto", \
	    f(ASIMD) f(SHA3) f_in(aes, AES) f_in(gcm, AES) f_in(gcm, PMULL), __VA_ARGS__)
/* clang-format on */

struct weft_simd_guard {
};

#endif /* WEFT_ARCH_TIERS_H */
