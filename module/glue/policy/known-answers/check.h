/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The test that a tier passes before anything uses it, against a faulty
 * compiler, CPU or emulator. The standards' examples are too short to reach
 * most cores, so the test runs messages of many lengths, and checks one Poly1305
 * tag over all the results. proofs/known_answers computes the same from the
 * specifications, and tags/ holds what it found.
 */
#ifndef WEFT_KNOWN_ANSWERS_CHECK_H
#define WEFT_KNOWN_ANSWERS_CHECK_H

#include <linux/init.h>

#include "dispatch/family.h"
#include "poly1305/poly1305.h"

#define WEFT_PATTERN_BYTES 3300

struct weft_answer_sheet {
	enum weft_tier tier;
	/* Byte i is i * 167 + i / 256 + 13. It keys @results too. */
	u8 pattern[WEFT_PATTERN_BYTES];
	u8 sealed[WEFT_PATTERN_BYTES + 16]; /* with room for a tag */
	u8 opened[WEFT_PATTERN_BYTES];
	struct weft_poly1305_ctx results;
};

struct weft_known_answer {
	/* The lengths are the multiples of @step, from 0 and under @limit. */
	size_t step, limit;
	/* Adds to the results. Returns 0, -ENOMEM or -EBADMSG. */
	int (*run)(struct weft_answer_sheet *sheet, int variant, size_t len);
	int variant;
	u8 tag[WEFT_POLY1305_TAG_SIZE];
};

#define WEFT_KNOWN_ANSWER(name, function, algorithm, ...)                   \
	const struct weft_known_answer weft_##name##_answer __initconst = { \
		.run = function,                                            \
		.variant = algorithm,                                       \
		__VA_ARGS__,                                                \
	}

#define DECLARE_ANSWER(family, tiers, folder, answer, preference) \
	extern const struct weft_known_answer weft_##answer##_answer;

WEFT_FAMILIES(DECLARE_ANSWER)

void weft_record_result(struct weft_answer_sheet *sheet, const u8 *result,
			size_t len);

/*
 * Returns 0, -ENOMEM, or -EBADMSG if @tier computes anything wrongly for these
 * @families, a bit for each.
 */
int weft_check_known_answers(enum weft_tier tier, unsigned long families);

#endif /* WEFT_KNOWN_ANSWERS_CHECK_H */
