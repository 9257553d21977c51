// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "check.h"

#include <linux/slab.h>

#define ANSWER_OF(family, tiers, folder, answer, preference) \
	&weft_##answer##_answer,

static const struct weft_known_answer *const answers[] __initconst = {
	WEFT_FAMILIES(ANSWER_OF)
};

void __init weft_record_result(struct weft_answer_sheet *sheet,
			       const u8 *result, size_t len)
{
	weft_poly1305_stream_update(&sheet->results, WEFT_TIER_generic, result,
				    len);
}

static int __init check(struct weft_answer_sheet *sheet,
			const struct weft_known_answer *answer)
{
	u8 tag[WEFT_POLY1305_TAG_SIZE];

	weft_poly1305_stream_start(&sheet->results, sheet->pattern);
	for (size_t len = 0; len < answer->limit; len += answer->step) {
		int err = answer->run(sheet, answer->variant, len);

		if (err)
			return err;
	}
	weft_poly1305_stream_finish(&sheet->results, tag);
	return memcmp(tag, answer->tag, sizeof(tag)) ? -EBADMSG : 0;
}

int __init weft_check_known_answers(enum weft_tier tier, unsigned long families)
{
	struct weft_answer_sheet *sheet = kzalloc(sizeof(*sheet), GFP_KERNEL);
	const struct weft_known_answer *last = NULL;
	enum weft_family family;
	int err = 0;

	if (!sheet)
		return -ENOMEM;
	sheet->tier = tier;
	for (size_t i = 0; i < WEFT_PATTERN_BYTES; i++)
		sheet->pattern[i] = i * 167 + i / 256 + 13;

	for_each_family(family) {
		/* Neighbours may share one, and a build may leave one empty. */
		if (err || !(families & BIT(family)) ||
		    answers[family] == last || !answers[family]->run)
			continue;
		last = answers[family];
		err = check(sheet, last);
	}
	kfree(sheet);
	return err;
}
