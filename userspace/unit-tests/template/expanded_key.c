// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "expanded_key.h"

#include "arena.h"
#include "guard.h"

/* A sample has many trials, and the generic tier is slow to set a key up. */
static struct request latest;
static struct arena key, expanded;

const u8 *expanded_key(const struct algorithm *algorithm, enum weft_tier tier,
		       const struct sample *sample)
{
	struct request request = { .algorithm = algorithm,
				   .tier = tier,
				   .key_len = sample->key_len };

	guard_reset(0);
	if (latest.algorithm == algorithm && latest.tier == tier &&
	    latest.key_len == sample->key_len &&
	    !memcmp(latest.key, sample->key, sample->key_len))
		return latest.expanded_key;

	/* A crash below ends only the test, and must leave no stale key. */
	latest.algorithm = NULL;
	request.key =
		memcpy(arena_place(&key, sample->key_len, BEFORE_GUARD_PAGE, 0),
		       sample->key, sample->key_len);
	request.expanded_key = arena_place(
		&expanded, algorithm->expanded_key_size, BEFORE_GUARD_PAGE, 0);
	algorithm->expand_key(&request);
	latest = request;
	return latest.expanded_key;
}
