/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Who takes part: the tiers of Weft, and the peers that each is held against. */
#ifndef BENCH_FIELD_H
#define BENCH_FIELD_H

#include "contender.h"

#define MAX_ENTRANTS 32

struct entrant {
	const char *name;
	const struct contender *contender;
	/* Weft's tier, or the one that this peer is held against. */
	int tier;
};

struct field {
	struct entrant entrants[MAX_ENTRANTS];
	int count;
	/* The fastest that this CPU runs, which meets all the libraries. */
	int best_tier;
	int unbuilt_peers;
};

#define for_each_entrant(e, field)                        \
	for (const struct entrant *e = (field)->entrants; \
	     e < (field)->entrants + (field)->count; e++)

static inline bool is_weft(const struct entrant *entrant)
{
	return entrant->contender == &weft;
}

/* @tiers has a bit for each tier that is wanted. */
void field_init(struct field *field, unsigned int tiers,
		const char *peer_directory);

#endif
