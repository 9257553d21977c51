/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Who takes part: the tiers of Weft, and the peers that each is held against.
 */
#ifndef BENCH_FIELD_H
#define BENCH_FIELD_H

#include "contender.h"

#define MAX_ENTRANTS 48

/* A library is held against the best tier of each operation. */
#define BEST_TIER -1

struct entrant {
	const char *name;
	const struct contender *contender;
	/* Weft's tier, or the one that this peer is held against. */
	int tier;
};

struct field {
	struct entrant entrants[MAX_ENTRANTS];
	int count;
	/* A bit for each tier that is wanted. */
	unsigned int tiers;
	int unbuilt_peers;
};

#define for_each_entrant(e, field)                        \
	for (const struct entrant *e = (field)->entrants; \
	     e < (field)->entrants + (field)->count; e++)

static inline bool is_weft(const struct entrant *entrant)
{
	return entrant->contender == &weft;
}

static inline int entrant_tier(const struct entrant *entrant,
			       enum operation operation)
{
	return entrant->tier == BEST_TIER ? best_tier(operation) :
					    entrant->tier;
}

static inline bool takes_part(const struct field *field,
			      const struct entrant *entrant,
			      enum operation operation)
{
	return field->tiers & tiers_of(operation) &
	       1U << entrant_tier(entrant, operation);
}

void field_init(struct field *field, unsigned int tiers,
		const char *peer_directory);

#endif
