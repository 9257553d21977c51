// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The curves' table for docs/speed.md, with a column for each library. */
#include "markdown.h"

#define for_each_curve(group, all) \
	for_each_group(group, all) \
		if (is_curve(group.first->bench_case))

static bool runs_a_curve(const struct results *all, const struct entrant *peer)
{
	for_each_curve(group, all)
		if (ticks_of(all->field, group.first, peer))
			return true;
	return false;
}

/* The first of a library's builds stands for them all. */
static bool has_column(const struct results *all, const struct entrant *peer)
{
	for_each_entrant(build, all->field)
		if (!is_weft(build) && is_build_of(build, peer->name) &&
		    runs_a_curve(all, build))
			return build == peer;
	return false;
}

static void write_cell(FILE *file, const struct results *group,
		       const struct entrant *tier, const struct entrant *rival)
{
	if (rival)
		fprintf(file, " %.1f (%.2f)",
			ticks_of(group->field, group->first, rival) / 1000,
			ratio_to(group, group->first, tier, rival));
	fputs(" |", file);
}

/* Weft's time, and the ratio to Linux's C where there is any. */
static void write_generic_cell(FILE *file, const struct results *group)
{
	for_each_entrant(tier, group->field) {
		if (!is_weft(tier) || tier->tier != tier_named("generic"))
			continue;
		fprintf(file, " %.1f",
			ticks_of(group->field, group->first, tier) / 1000);
		for_each_entrant(rival, group->field)
			if (meets_linux(group, tier, rival))
				fprintf(file, " (%.2f)",
					ratio_to(group, group->first, tier,
						 rival));
	}
	fputs(" |", file);
}

static void write_row(FILE *file, const struct results *all,
		      const struct results *group, const struct entrant *tier)
{
	const struct field *field = all->field;
	const struct race *race = group->first;

	fprintf(file, "| %s | %.1f |", race->bench_case->name,
		ticks_of(field, race, tier) / 1000);
	for_each_entrant(peer, field)
		if (has_column(all, peer))
			write_cell(file, group, tier,
				   fastest_build(field, race, peer->name));
	write_generic_cell(file, group);
	fputs("\n", file);
}

void write_curve_table(FILE *file, const struct results *all)
{
	int columns = 3;

	fprintf(file, "\n| Thousand " TICK_UNIT " (ratio) | Weft `%s` |",
		tier_name(best_tier(OP_X25519)));
	for_each_entrant(peer, all->field) {
		if (has_column(all, peer)) {
			fprintf(file, " %.*s |", library_name_len(peer->name),
				peer->name);
			columns++;
		}
	}
	fputs(" Weft `generic` (against Linux's C) |", file);
	end_heading(file, columns);
	for_each_curve(group, all)
		for_each_entrant(tier, all->field)
			if (is_best(group.first, tier))
				write_row(file, all, &group, tier);
}
