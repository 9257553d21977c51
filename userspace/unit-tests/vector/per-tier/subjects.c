// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Makes a case of each operation in vector/operations.h, from its check_NAME().
 *
 * This is compiled as a core is, for each tier that has vectors, and again for
 * each width that a core may narrow those to. IN_SET_x is defined for the tier's
 * sets. No code here may run before main() has asked the CPU.
 */
#include "template/adapter.h"
#include "template/settings.h"
#include "vector/operations.h"

#include "words.h"

#ifdef VEC_USEFUL_BYTES
#define NAME_WITH(bytes) "vector-in-" #bytes
#define NAME_FOR(bytes) NAME_WITH(bytes)
#define NAME NAME_FOR(VEC_USEFUL_BYTES)
#else
#define NAME "vector"
#endif

#define TIER_NUMBER_OF(tier) WEFT_TIER_##tier
#define TIER_NUMBER(tier) TIER_NUMBER_OF(tier)

#define DEFINE_TEST(operation, ...)                                 \
	static void test_##operation(const struct subject *subject) \
	{                                                           \
		for (size_t left = repeats(256); left; left--)      \
			check_##operation();                        \
	}
#define LIST_TEST(operation, ...) { #operation, test_##operation },

/* The cases of a @list run if the CPU runs this tier for the family @needs. */
#define SUBJECT(list, needs)                                              \
	list(DEFINE_TEST) static const struct own_test list##_tests[] = { \
		list(LIST_TEST){}                                         \
	};                                                                \
	static const struct adapter list##_adapter = {                    \
		.name = NAME,                                             \
		.family = needs,                                          \
		.own_tests = list##_tests,                                \
	};                                                                \
	static const struct subject list##_subject                        \
		__attribute__((used, section("vector_subjects"),          \
			       aligned(8))) = { &list##_adapter,          \
						TIER_NUMBER(WEFT_TIER) }

/* Any that has the tier. */
#if defined(IN_SET_aes)
#define OWN_FAMILY WEFT_FAMILY_AES
#elif defined(IN_SET_sha256_native) || defined(IN_SET_sha2_schedule)
#define OWN_FAMILY WEFT_FAMILY_SHA256
#elif defined(IN_SET_sha512_native)
#define OWN_FAMILY WEFT_FAMILY_SHA512
#else
#define OWN_FAMILY WEFT_FAMILY_POLY1305
#endif

SUBJECT(WEFT_WORD_OPERATIONS, OWN_FAMILY);

#ifndef IN_SET_generic
#include "quads.h"
SUBJECT(WEFT_QUAD_OPERATIONS, OWN_FAMILY);
#endif

#if VEC_BYTES > 16
SUBJECT(WEFT_WIDE_OPERATIONS, OWN_FAMILY);
#endif

#ifdef VEC_ROTATES_IN_HALVES
SUBJECT(WEFT_HALF_ROTATION_OPERATIONS, OWN_FAMILY);
#endif

#ifdef vec_half_word_alone
SUBJECT(WEFT_HALF_WORD_OPERATIONS, OWN_FAMILY);
#endif

#ifdef IN_SET_mul52
#include "mul52.h"
SUBJECT(WEFT_MUL52_OPERATIONS, WEFT_FAMILY_POLY1305);
#endif

#ifdef IN_SET_aes
#include "aes-steps.h"
#include "clmul.h"
SUBJECT(WEFT_AES_OPERATIONS, WEFT_FAMILY_AES);
SUBJECT(WEFT_GCM_OPERATIONS, WEFT_FAMILY_GCM);
#endif

#if defined(IN_SET_sha1_native) && defined(WEFT_LEGACY_HASHES)
#include "sha1-steps.h"
SUBJECT(WEFT_SHA1_OPERATIONS, WEFT_FAMILY_SHA1);
#endif

#ifdef IN_SET_sha256_native
#include "sha256-steps.h"
SUBJECT(WEFT_SHA256_OPERATIONS, WEFT_FAMILY_SHA256);
#endif

#ifdef IN_SET_sha512_native
#include "sha512-steps.h"
SUBJECT(WEFT_SHA512_OPERATIONS, WEFT_FAMILY_SHA512);
#endif
