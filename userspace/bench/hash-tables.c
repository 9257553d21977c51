// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The hashes' tables for docs/speed.md. No two hashes have the same tiers, so
 * the ciphers' layout would take a table for each.
 */
#include "markdown.h"

static const size_t sizes[] = { 32, SHORT_PACKET, PAGE, 4 * PAGE };

#define SIZES (sizeof(sizes) / sizeof(*sizes))

#define for_each_hash(group, all)  \
	for_each_group(group, all) \
		if (is_hash(group.first->bench_case))

static void write_best_row(FILE *file, const struct results *group,
			   const struct entrant *tier)
{
	fprintf(file, "| %s | `%s` |", group->first->bench_case->name,
		tier_name(tier->tier));
	write_ratio_cells(file, group, tier, sizes, SIZES);
	fprintf(file, " %s |\n",
		fastest_peer(group->field, group->end - 1, tier)->name);
}

static void write_best_tiers(FILE *file, const struct results *all)
{
	fputs("\n| Hash | Tier |", file);
	for (size_t i = 0; i < SIZES; i++)
		fprintf(file, " %zu B |", sizes[i]);
	fputs(" Fastest in bulk |", file);
	end_heading(file, SIZES + 3);
	for_each_hash(group, all)
		for_each_entrant(tier, all->field)
			if (is_best(group.first, tier) &&
			    fastest_peer(all->field, group.first, tier))
				write_best_row(file, &group, tier);
}

/* The build of Linux for just the features of @tier, or NULL. */
static const struct entrant *linux_for(const struct results *group,
				       const struct entrant *tier)
{
	for_each_entrant(rival, group->field)
		if (meets_linux(group, tier, rival) &&
		    rival->tier == tier->tier && !rival->contender->needs_more)
			return rival;
	return NULL;
}

static bool has_column(const struct results *all, const struct entrant *tier)
{
	for_each_hash(group, all)
		if (linux_for(&group, tier))
			return true;
	return false;
}

static void write_against_linux(FILE *file, const struct results *all)
{
	int columns = 1;

	fputs("\n| Hash |", file);
	for_each_entrant(tier, all->field) {
		if (has_column(all, tier)) {
			fprintf(file, " `%s` |", tier_name(tier->tier));
			columns++;
		}
	}
	end_heading(file, columns);
	for_each_hash(group, all) {
		fprintf(file, "| %s |", group.first->bench_case->name);
		for_each_entrant(tier, all->field) {
			if (linux_for(&group, tier))
				write_linux_cell(file, &group, tier,
						 linux_for(&group, tier));
			else if (has_column(all, tier))
				fputs(" |", file);
		}
		fputs("\n", file);
	}
}

void write_hash_tables(FILE *file, const struct results *all)
{
	write_best_tiers(file, all);
	write_against_linux(file, all);
}
