/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The tiers of x86-64. dispatch/tier-sets.h explains the columns. */
#ifndef WEFT_ARCH_TIERS_H
#define WEFT_ARCH_TIERS_H

/* GCC 12 emits vextracti64x2 even without -mavx512dq, so the tiers ask for it. */
#define WEFT_AVX512_FLAGS \
	"-msse2 -mavx512f -mavx512vl -mavx512bw -mavx512dq -mbmi2"
/* Or the compiler would copy and clear memory with 512-bit registers. */
#define WEFT_AVX512VL_FLAGS WEFT_AVX512_FLAGS " -mprefer-vector-width=256"
#define WEFT_AVX512_FEATURES(f) \
	f(AVX) f(AVX2) f(BMI2) f(AVX512F) f(AVX512VL) f(AVX512BW) f(AVX512DQ)

/* clang-format off */
#define WEFT_TIER_TABLE(row, f, f_in, ...) \
	row(generic, "generic", 4, generic, (generic), \
	    "-mgeneral-regs-only", \
	    /* any CPU */, __VA_ARGS__) \
	row(bmi2, "bmi2", 4, generic, (bitwise), \
	    "-mgeneral-regs-only -mbmi -mbmi2", \
	    f(BMI1) f(BMI2), __VA_ARGS__) \
	row(adx, "adx", 4, generic, (curve), \
	    "-mgeneral-regs-only -mbmi2 -madx", \
	    f(BMI2) f(ADX), __VA_ARGS__) \
	row(ssse3, "ssse3", 16, generic, (narrow, fused, sha2_schedule), \
	    "-msse2 -mssse3", \
	    f(XMM3) f(SSSE3), __VA_ARGS__) \
	row(avx2, "avx2", 32, generic, (wide, fused, sha2_schedule), \
	    "-msse2 -mavx2 -mbmi2", \
	    f(AVX) f(AVX2) f(BMI2), __VA_ARGS__) \
	row(avx512vl, "avx512vl", 32, generic, (stream), \
	    WEFT_AVX512VL_FLAGS, \
	    WEFT_AVX512_FEATURES(f), __VA_ARGS__) \
	row(avx512vl_ifma, "avx512vl-ifma", 32, avx512vl, (mul52), \
	    WEFT_AVX512VL_FLAGS " -mavx512ifma", \
	    WEFT_AVX512_FEATURES(f) f(AVX512IFMA), __VA_ARGS__) \
	row(avx512, "avx512", 64, generic, (wide, sha2_schedule, ternary), \
	    WEFT_AVX512_FLAGS, \
	    WEFT_AVX512_FEATURES(f), __VA_ARGS__) \
	row(avx512_ifma, "avx512-ifma", 64, avx512, (mul52), \
	    WEFT_AVX512_FLAGS " -mavx512ifma", \
	    WEFT_AVX512_FEATURES(f) f(AVX512IFMA), __VA_ARGS__) \
	row(shani, "shani", 16, generic, (sha1_native, sha256_native), \
	    "-msse2 -mssse3 -msha", \
	    f(XMM3) f(SSSE3) f(SHA_NI) \
	    f_in(cbc_sha1, AES) f_in(cbc_sha256, AES), __VA_ARGS__) \
	row(aesni, "aesni", 16, generic, (aes), \
	    "-msse2 -mssse3 -msse4.1 -maes", \
	    f(XMM3) f(SSSE3) f(XMM4_1) f(AES) f_in(gcm, PCLMULQDQ), __VA_ARGS__) \
	row(aesni_avx, "aesni-avx", 16, generic, (aes), \
	    "-msse2 -mavx -maes", \
	    f(AVX) f(AES) f_in(gcm, PCLMULQDQ), __VA_ARGS__) \
	row(vaes_avx2, "vaes-avx2", 32, generic, (aes), \
	    "-msse2 -mavx2 -mbmi2 -maes -mvaes", \
	    f(AVX) f(AVX2) f(BMI2) f(AES) f(VAES) f_in(gcm, VPCLMULQDQ), __VA_ARGS__) \
	row(vaes_avx512, "vaes-avx512", 64, generic, (aes), \
	    WEFT_AVX512_FLAGS " -maes -mvaes", \
	    WEFT_AVX512_FEATURES(f) f(AES) f(VAES) f_in(gcm, VPCLMULQDQ), __VA_ARGS__)
/* clang-format on */

struct weft_simd_guard {
	bool holds_softirqs;
};

#endif /* WEFT_ARCH_TIERS_H */
