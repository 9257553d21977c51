/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The table of tiers, and the sets that are drawn from it.
 *
 * arch/ARCH/tiers.h defines WEFT_TIER_TABLE, which the makefiles read too. It
 * starts with generic, and a later tier outranks an earlier one unless rules.c
 * says otherwise. A row has:
 *
 * - the tier's identifier, and its name, which has hyphens for underscores;
 * - the bytes in a vector, or 4 if it keeps to the general registers;
 * - its base: the tier whose cores it runs where it has none of its own;
 * - the sets that it is in, at most four;
 * - the compiler's flags for its cores;
 * - the CPU features that the load checks for, which are all that the verifier
 *   lets a core use. Every core needs an f(FEATURE), and only those in one
 *   folder need an f_in(folder, FEATURE): see enum weft_folder.
 */
#ifndef WEFT_TIER_SETS_H
#define WEFT_TIER_SETS_H

#include "platform.h"
#include "tiers.h"

#define TIER_IGNORE(...)
#define TIER_KEEP(row, ...) row(__VA_ARGS__)
#define TIER_ITEMS(...) __VA_ARGS__

/*
 * The preprocessor cannot compare names. So, as in IS_ENABLED(), they are pasted
 * into a macro that exists only for a match, and that shifts an argument list.
 */
#define TIER_MATCH ~, TIER_KEEP,
#define TIER_SECOND_OF(first, second, ...) second
#define TIER_SECOND(...) TIER_SECOND_OF(__VA_ARGS__)
#define TIER_IF_ONE_OF(set, a, b, c, d, ...)                                 \
	TIER_SECOND(TIER_SET_##set##_IS_##a TIER_SET_##set##_IS_##b          \
			    TIER_SET_##set##_IS_##c TIER_SET_##set##_IS_##d, \
		    TIER_IGNORE)
#define TIER_IF_IN(...) TIER_IF_ONE_OF(__VA_ARGS__, , , )
#define TIER_ROW_IF_IN(tier, name, bytes, base, sets, flags, features, set, \
		       row, ...)                                            \
	TIER_IF_IN(set, TIER_ITEMS sets)(row, tier, name, bytes, __VA_ARGS__)

/* Each list of tiers expands to row(identifier, name, bytes, ...) for each. */
#define WEFT_TIERS_IN(set, ...)                                        \
	WEFT_TIER_TABLE(TIER_ROW_IF_IN, TIER_IGNORE, TIER_IGNORE, set, \
			__VA_ARGS__)

#define TIER_ROW(tier, name, bytes, base, sets, flags, features, row, ...) \
	row(tier, name, bytes, __VA_ARGS__)
#define WEFT_TIERS(...) \
	WEFT_TIER_TABLE(TIER_ROW, TIER_IGNORE, TIER_IGNORE, __VA_ARGS__)

/* The sets. objects.mk says which cores are compiled for each. */

/* One 32-bit word in a general register, on any CPU. */
#define TIER_SET_generic_IS_generic TIER_MATCH
#define WEFT_GENERIC_TIER(...) WEFT_TIERS_IN(generic, __VA_ARGS__)

/* General registers, with more rotations and bitwise operations. */
#define TIER_SET_bitwise_IS_bitwise TIER_MATCH
#define WEFT_BITWISE_TIERS(...) WEFT_TIERS_IN(bitwise, __VA_ARGS__)

/* General registers, with better chains of carries. */
#define TIER_SET_curve_IS_curve TIER_MATCH
#define WEFT_CURVE_TIERS(...) WEFT_TIERS_IN(curve, __VA_ARGS__)

/* Vectors of 128 bits. */
#define TIER_SET_narrow_IS_narrow TIER_MATCH
#define WEFT_NARROW_TIERS(...) WEFT_TIERS_IN(narrow, __VA_ARGS__)

/* Vectors of 256 or 512 bits. */
#define TIER_SET_wide_IS_wide TIER_MATCH
#define WEFT_WIDE_TIERS(...) WEFT_TIERS_IN(wide, __VA_ARGS__)

/* Vectors for ChaCha, Salsa and Poly1305, which leave the hashes to others. */
#define TIER_SET_stream_IS_stream TIER_MATCH
#define WEFT_STREAM_TIERS(...) WEFT_TIERS_IN(stream, __VA_ARGS__)

/* Vectors whose ChaCha leaves the time and the units for scalar Poly1305. */
#define TIER_SET_fused_IS_fused TIER_MATCH
#define WEFT_FUSED_TIERS(...) WEFT_TIERS_IN(fused, __VA_ARGS__)

/* Vectors that multiply 52-bit numbers. */
#define TIER_SET_mul52_IS_mul52 TIER_MATCH
#define WEFT_MUL52_TIERS(...) WEFT_TIERS_IN(mul52, __VA_ARGS__)

/* Thirty-two vector registers, with rotations and logic of three inputs. */
#define TIER_SET_ternary_IS_ternary TIER_MATCH
#define WEFT_TERNARY_TIERS(...) WEFT_TIERS_IN(ternary, __VA_ARGS__)

/* Instructions for AES and for carry-less products. */
#define TIER_SET_aes_IS_aes TIER_MATCH
#define WEFT_AES_TIERS(...) WEFT_TIERS_IN(aes, __VA_ARGS__)

/* Vectors for SHA-2's schedule, beside scalar rounds. */
#define TIER_SET_sha2_schedule_IS_sha2_schedule TIER_MATCH
#define WEFT_SHA2_SCHEDULE_TIERS(...) WEFT_TIERS_IN(sha2_schedule, __VA_ARGS__)

/* Instructions for SHA-1, for SHA-256, and for SHA-512. */
#define TIER_SET_sha1_native_IS_sha1_native TIER_MATCH
#define WEFT_SHA1_NATIVE_TIERS(...) WEFT_TIERS_IN(sha1_native, __VA_ARGS__)
#define TIER_SET_sha256_native_IS_sha256_native TIER_MATCH
#define WEFT_SHA256_NATIVE_TIERS(...) WEFT_TIERS_IN(sha256_native, __VA_ARGS__)
#define TIER_SET_sha512_native_IS_sha512_native TIER_MATCH
#define WEFT_SHA512_NATIVE_TIERS(...) WEFT_TIERS_IN(sha512_native, __VA_ARGS__)

/* Their unions. */
#define WEFT_NO_TIERS(...)
#define WEFT_HASHING_TIERS(...) \
	WEFT_NARROW_TIERS(__VA_ARGS__) WEFT_WIDE_TIERS(__VA_ARGS__)
#define WEFT_VECTOR_TIERS(...) \
	WEFT_HASHING_TIERS(__VA_ARGS__) WEFT_STREAM_TIERS(__VA_ARGS__)
#define WEFT_POLY1305_TIERS(...) \
	WEFT_VECTOR_TIERS(__VA_ARGS__) WEFT_MUL52_TIERS(__VA_ARGS__)
#define WEFT_KECCAK_TIERS(...) \
	WEFT_BITWISE_TIERS(__VA_ARGS__) WEFT_TERNARY_TIERS(__VA_ARGS__)
#define WEFT_SHA256_TIERS(...)                \
	WEFT_SHA2_SCHEDULE_TIERS(__VA_ARGS__) \
	WEFT_SHA256_NATIVE_TIERS(__VA_ARGS__)
#define WEFT_SHA512_TIERS(...)                \
	WEFT_SHA2_SCHEDULE_TIERS(__VA_ARGS__) \
	WEFT_SHA512_NATIVE_TIERS(__VA_ARGS__)
#define WEFT_SHA256_MANY_TIERS(...) \
	WEFT_HASHING_TIERS(__VA_ARGS__) WEFT_SHA256_NATIVE_TIERS(__VA_ARGS__)
#define WEFT_SHA512_MANY_TIERS(...) \
	WEFT_HASHING_TIERS(__VA_ARGS__) WEFT_SHA512_NATIVE_TIERS(__VA_ARGS__)

/* Those that use vector registers, and so run only inside a section. */
#define TIER_VECTOR_OF_16 TIER_MATCH
#define TIER_VECTOR_OF_32 TIER_MATCH
#define TIER_VECTOR_OF_64 TIER_MATCH
#define TIER_ROW_IF_SIMD(tier, name, bytes, base, sets, flags, features, row, \
			 ...)                                                 \
	TIER_SECOND(TIER_VECTOR_OF_##bytes, TIER_IGNORE)                      \
	(row, tier, name, bytes, __VA_ARGS__)
#define WEFT_SIMD_TIERS(...) \
	WEFT_TIER_TABLE(TIER_ROW_IF_SIMD, TIER_IGNORE, TIER_IGNORE, __VA_ARGS__)

#endif /* WEFT_TIER_SETS_H */
