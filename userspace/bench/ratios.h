/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Every ratio is a peer's time over Weft's: above 1, Weft is faster. */
#ifndef BENCH_RATIOS_H
#define BENCH_RATIOS_H

#include <string.h>

#include "measure.h"

/* Races of one case are adjacent, in order of size. */
struct results {
	const struct field *field;
	const struct race *first, *end;
};

/* The races of the case that starts at @first; none, at the end of @all. */
struct results group_at(const struct results *all, const struct race *first);

#define for_each_group(group, all)                               \
	for (struct results group = group_at(all, (all)->first); \
	     group.first < group.end; group = group_at(all, group.end))

const struct race *next_column(const struct results *group,
			       const struct race *race);

#define for_each_race(race, group)                                          \
	for (const struct race *race = (group)->first; race < (group)->end; \
	     race++)

#define for_each_column(race, group)                                       \
	for (const struct race *race = next_column(group, (group)->first); \
	     race < (group)->end; race = next_column(group, race + 1))

static inline double ticks_of(const struct field *field,
			      const struct race *race,
			      const struct entrant *entrant)
{
	return race->ticks[entrant - field->entrants];
}

/* Whether @tier is Weft in the tier that the module chooses for @race. */
bool is_best(const struct race *race, const struct entrant *tier);
/* Whether @rival is a build of Linux that is held against @tier in @group. */
bool meets_linux(const struct results *group, const struct entrant *tier,
		 const struct entrant *rival);
/* NULL if @tier has no peer in this race. */
const struct entrant *fastest_peer(const struct field *field,
				   const struct race *race,
				   const struct entrant *tier);

/* A library is the first word of the names of its builds. */
static inline int library_name_len(const char *name)
{
	return strcspn(name, " ");
}

static inline bool is_build_of(const struct entrant *build, const char *library)
{
	int len = library_name_len(library);

	return library_name_len(build->name) == len &&
	       !strncmp(build->name, library, len);
}

/* NULL if no build of @library ran this race. */
const struct entrant *fastest_build(const struct field *field,
				    const struct race *race,
				    const char *library);

/* Each of these is against @rival or, if that is NULL, the fastest peer. */
double ratio_to(const struct results *group, const struct race *race,
		const struct entrant *tier, const struct entrant *rival);

struct sweep {
	/* Of sizes: 0 if none were swept. */
	int count, below_target;
	double median, worst;
	size_t worst_len;
};

struct sweep sweep_of(const struct results *group, const struct entrant *tier,
		      const struct entrant *rival);

#endif
