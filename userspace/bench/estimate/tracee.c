// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Usage: tracee CONTENDER [CASE LENGTH]...
 *
 * Makes each call between two of trace_mark(), for an emulator to record.
 * CONTENDER is a tier of Weft, or "peer" for the one that is linked in.
 */
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "message.h"

static __attribute__((noipa)) void trace_mark(void)
{
}

static void call(const struct contender *contender, int tier, const char *name,
		 size_t len)
{
	static _Alignas(64) uint8_t zeroes[MAX_KEY_LEN],
		text[MAX_LEN + MAX_TAG_LEN];
	const struct bench_case *c = case_named(name);
	const struct entry_point *entry =
		c ? find_entry_point(contender, c->operation) : NULL;
	struct job job = {
		.text = text,
		.len = len,
		.key = zeroes,
		.ad = zeroes,
		.iv = zeroes,
	};

	if (!entry || c->opens || c->times_key || c->batched || len > MAX_LEN ||
	    len % (c->unit ?: 1))
		errx(2, "cannot trace %s of %zu bytes in %s", name, len,
		     contender->name);
	/* In the generic tier, which no emulator gets wrong. */
	use_tier(c->operation, tier_named("generic"));
	job.key_len = c->key_len;
	set_key_for(entry, &job);
	use_tier(c->operation, tier);
	trace_mark();
	entry->run(&job);
	trace_mark();
}

int main(int argc, char **argv)
{
	bool is_peer;

	if (argc % 2)
		errx(2, "usage: tracee CONTENDER [CASE LENGTH]...");
	is_peer = !strcmp(argv[1], "peer");
	for (int i = 2; i < argc; i += 2)
		call(is_peer ? &peer : &weft, is_peer ? 0 : tier_named(argv[1]),
		     argv[i], strtoul(argv[i + 1], NULL, 10));
	return 0;
}
