/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* How the curves' exported functions are called and judged. */
#ifndef WEFT_TEST_CURVES_H
#define WEFT_TEST_CURVES_H

#include <linux/errno.h>
#include <linux/random.h>
#include <linux/sizes.h>
#include <linux/string.h>
#include <weft/ed25519.h>

#include "../generation.h"

/* More than any key or signature has, in any form. */
#define CURVE_ROOM 112

/* All that a call can write. */
extern struct curve_outputs {
	u8 first[CURVE_ROOM], second[CURVE_ROOM];
	struct weft_ed25519_key key;
} out;

void clear_outputs(void);
void judge_claim(const char *claim, bool right);

/* Whether out.first holds @len @expected bytes, and all else is still clear. */
bool wrote_only(const u8 *expected, size_t len);

#define holds(claim) judge_claim(#claim, claim)

#define gives(expected, len, call) \
	(clear_outputs(),          \
	 judge_claim(#call, !(call) && wrote_only(expected, len)))

/* And writes nothing. */
#define returns(err, call) \
	(clear_outputs(),  \
	 judge_claim(#call, (call) == (err) && wrote_only(NULL, 0)))

/* @call takes the size n. Some would pass if they were cut to 32 bits. */
#define refuses_sizes_but(valid, call)                             \
	do {                                                       \
		for (size_t i = 0; i <= 2 * CURVE_ROOM + 1; i++) { \
			size_t n = i / 2 + i % 2 * SZ_4G;          \
                                                                   \
			if (!(valid))                              \
				returns(-EINVAL, call);            \
		}                                                  \
	} while (0)

void test_x25519(void);
void test_ed25519(void);
void test_p256(void);
void test_p384(void);
void test_der(void);

#endif
