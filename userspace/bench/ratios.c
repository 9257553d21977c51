// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "ratios.h"

struct results group_at(const struct results *all, const struct race *first)
{
	const struct race *end = first;

	while (end < all->end && end->bench_case == first->bench_case)
		end++;
	return (struct results){ all->field, first, end };
}

const struct race *next_column(const struct results *group,
			       const struct race *race)
{
	while (race < group->end && !race->listed)
		race++;
	return race;
}

bool is_best(const struct race *race, const struct entrant *tier)
{
	return is_weft(tier) &&
	       tier->tier == best_tier(race->bench_case->operation);
}

static bool both_ran(const struct field *field, const struct race *race,
		     const struct entrant *tier, const struct entrant *rival)
{
	return is_weft(tier) && !is_weft(rival) &&
	       ticks_of(field, race, tier) && ticks_of(field, race, rival);
}

/* The best tier meets all: Linux's widest code is not always its fastest. */
static bool is_peer_of(const struct race *race, const struct entrant *tier,
		       const struct entrant *rival)
{
	return is_best(race, tier) || (rival->tier == base_tier(tier->tier) &&
				       !rival->contender->needs_more);
}

bool meets_linux(const struct results *group, const struct entrant *tier,
		 const struct entrant *rival)
{
	/* Linux may use a wider tier's features where the module does not. */
	bool wider = rival->tier > tier->tier && is_best(group->first, tier);

	return (rival->tier == base_tier(tier->tier) || wider) &&
	       both_ran(group->field, group->first, tier, rival);
}

const struct entrant *fastest_peer(const struct field *field,
				   const struct race *race,
				   const struct entrant *tier)
{
	const struct entrant *fastest = NULL;

	for_each_entrant(rival, field)
		if (both_ran(field, race, tier, rival) &&
		    is_peer_of(race, tier, rival) &&
		    (!fastest || ticks_of(field, race, rival) <
					 ticks_of(field, race, fastest)))
			fastest = rival;
	return fastest;
}

const struct entrant *fastest_build(const struct field *field,
				    const struct race *race,
				    const char *library)
{
	const struct entrant *fastest = NULL;

	for_each_entrant(build, field)
		if (is_build_of(build, library) &&
		    ticks_of(field, race, build) &&
		    (!fastest || ticks_of(field, race, build) <
					 ticks_of(field, race, fastest)))
			fastest = build;
	return fastest;
}

double ratio_to(const struct results *group, const struct race *race,
		const struct entrant *tier, const struct entrant *rival)
{
	const struct field *field = group->field;

	rival = rival ?: fastest_peer(field, race, tier);
	return ticks_of(field, race, rival) / ticks_of(field, race, tier);
}

struct sweep sweep_of(const struct results *group, const struct entrant *tier,
		      const struct entrant *rival)
{
	struct sweep sweep = {};
	float ratios[SWEEP_MAX];
	bool swept = false;

	for_each_race(race, group) {
		double ratio;

		if (!in_sweep(race->len))
			continue;
		ratio = ratio_to(group, race, tier, rival);
		if (!sweep.count || ratio < sweep.worst) {
			sweep.worst = ratio;
			sweep.worst_len = race->len;
		}
		sweep.below_target += ratio < TARGET;
		ratios[sweep.count++] = ratio;
		swept |= !race->listed;
	}
	if (!swept)
		return (struct sweep){};
	sweep.median = percentile(ratios, sweep.count, 50);
	return sweep;
}
