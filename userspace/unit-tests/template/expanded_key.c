// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "expanded_key.h"

#include "arena.h"
#include "guard.h"

/* A sample has many invocations, and the generic tier is slow to set a key up. */
static struct request latest;
static struct arena key, expanded;

const u8 *expanded_key(const struct adapter *adapter, enum weft_tier tier,
		       const struct sample *sample)
{
	struct request request = { .adapter = adapter,
				   .tier = tier,
				   .key_len = sample->key_len };

	guard_reset(0);
	if (latest.adapter == adapter && latest.tier == tier &&
	    latest.key_len == sample->key_len &&
	    !memcmp(latest.key, sample->key, sample->key_len))
		return latest.expanded_key;

	/* A crash below ends only the test, and must leave no stale key. */
	latest.adapter = NULL;
	request.key =
		memcpy(arena_place(&key, sample->key_len, BEFORE_GUARD_PAGE, 0),
		       sample->key, sample->key_len);
	request.expanded_key = arena_place(
		&expanded, adapter->expanded_key_size, BEFORE_GUARD_PAGE, 0);
	adapter->expand_key(&request);
	latest = request;
	return latest.expanded_key;
}
