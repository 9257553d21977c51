// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <err.h>
#include <stdio.h>

#include "markdown.h"
#include "report.h"

static FILE *create(const char *path)
{
	FILE *file = fopen(path, "w");

	if (!file)
		err(1, "%s", path);
	return file;
}

static void finish(FILE *file, const char *path)
{
	if (fclose(file))
		err(1, "%s", path);
}

static void write_target(FILE *file, double target, double ratio)
{
	fprintf(file, ", \"target\": %.2f, \"met\": %s", target,
		ratio >= target ? "true" : "false");
}

/* A library that did not run has no ratio, and its target is not met. */
static void write_goals(FILE *file, const struct results *all,
			const struct race *race, const struct entrant *tier)
{
	fputs(", \"targets\": [", file);
	for_each_goal(goal, race->bench_case) {
		const struct entrant *rival =
			fastest_build(all->field, race, goal->library);
		double ratio = rival ? ratio_to(all, race, tier, rival) : 0;

		fprintf(file, "%s{\"peer\": \"%s\", \"ratio\": ",
			goal == race->bench_case->goals ? "" : ", ",
			rival ? rival->name : goal->library);
		fprintf(file, rival ? "%.3f" : "null", ratio);
		write_target(file, goal->target, ratio);
		fputs("}", file);
	}
	fputs("]", file);
}

/* A target binds only the tier that the module chooses. */
static void write_record(FILE *file, const struct results *all,
			 const struct race *race, const struct entrant *tier,
			 const struct entrant *rival)
{
	double target = case_target(race->bench_case, race->len);
	double ratio = ratio_to(all, race, tier, rival);

	fprintf(file,
		"\n{\"case\": \"%s\", \"bytes\": %zu, \"tier\": \"%s\", \"peer\": \"%s\", \"ratio\": %.3f",
		race->bench_case->name, race->len, tier_name(tier->tier),
		rival->name, ratio);
	if (is_best(race, tier))
		fputs(", \"chosen\": true", file);
	if (target && is_best(race, tier))
		write_target(file, target, ratio);
	if (race->bench_case->goals && is_best(race, tier))
		write_goals(file, all, race, tier);
	fputs("}", file);
}

void write_json(const struct results *all, const char *path)
{
	const char *separator = "";
	FILE *file = create(path);

	fputs("[", file);
	for_each_race(race, all) {
		for_each_entrant(tier, all->field) {
			const struct entrant *rival =
				fastest_peer(all->field, race, tier);

			if (!rival)
				continue;
			fputs(separator, file);
			write_record(file, all, race, tier, rival);
			separator = ",";
		}
	}
	fputs("\n]\n", file);
	finish(file, path);
}

void end_heading(FILE *file, int columns)
{
	fputs("\n|", file);
	while (columns--)
		fputs("---|", file);
	fputs("\n", file);
}

/* A case of whole blocks may list the next size that it takes. */
static bool stands_for(const struct race *race, size_t size)
{
	size_t unit = race->bench_case->unit ?: 1;

	return race->len == size ||
	       (race->listed && race->len == size + -size % unit);
}

void write_ratio_cells(FILE *file, const struct results *group,
		       const struct entrant *tier, const size_t *sizes,
		       size_t count)
{
	for (size_t i = 0; i < count; i++) {
		for_each_race(race, group)
			if (stands_for(race, sizes[i]))
				fprintf(file, " %.2f",
					ratio_to(group, race, tier, NULL));
		fputs(" |", file);
	}
}

static bool in_main_tables(const struct results *group)
{
	const struct bench_case *c = group->first->bench_case;

	return !c->times_key && !is_hash(c) && !is_curve(c);
}

static const size_t summary_sizes[] = { 32, 64, 512, 1420, 4096, 16384 };

#define SUMMARY_SIZES (sizeof(summary_sizes) / sizeof(*summary_sizes))

static void write_best_row(FILE *file, const struct results *group,
			   const struct entrant *tier)
{
	struct sweep sweep = sweep_of(group, tier, NULL);

	fprintf(file, "| %s |", group->first->bench_case->name);
	write_ratio_cells(file, group, tier, summary_sizes, SUMMARY_SIZES);
	if (sweep.count)
		fprintf(file, " %.2f, %.2f", sweep.median, sweep.worst);
	fprintf(file, " | %s |\n",
		fastest_peer(group->field, group->end - 1, tier)->name);
}

static void write_best_tiers(FILE *file, const struct results *all)
{
	fputs("| Case |", file);
	for (size_t i = 0; i < SUMMARY_SIZES; i++)
		fprintf(file, " %zu B |", summary_sizes[i]);
	fprintf(file, " %d to %d B: median, worst | Fastest in bulk |",
		SWEEP_MIN, SWEEP_MAX);
	end_heading(file, SUMMARY_SIZES + 3);
	for_each_group(group, all)
		for_each_entrant(tier, all->field)
			if (in_main_tables(&group) &&
			    is_best(group.first, tier) &&
			    fastest_peer(all->field, group.first, tier))
				write_best_row(file, &group, tier);
}

#define for_each_match(tier, rival, group)              \
	for_each_entrant(tier, (group)->field)          \
		for_each_entrant(rival, (group)->field) \
			if (meets_linux(group, tier, rival))

static void write_linux_heading(FILE *file, const struct results *group)
{
	int columns = 1;

	fputs("\n| Case |", file);
	for_each_match(tier, rival, group) {
		fprintf(file, " `%s`, %s |", tier_name(tier->tier),
			rival->name);
		columns++;
	}
	end_heading(file, columns);
}

void write_linux_cell(FILE *file, const struct results *group,
		      const struct entrant *tier, const struct entrant *rival)
{
	const char *separator = "";

	for_each_column(race, group) {
		const struct race *next = next_column(group, race + 1);

		if (race->len == SHORT_PACKET || race->len == PAGE ||
		    (next < group->end && next->len == PAGE)) {
			fprintf(file, "%s %.2f", separator,
				ratio_to(group, race, tier, rival));
			separator = ",";
		}
	}
	fputs(" |", file);
}

/* Cases share a table for as long as they have the same columns. */
static void write_against_linux(FILE *file, const struct results *all)
{
	uint64_t last_rivals = 0;
	int last_columns = 0;

	for_each_group(group, all) {
		uint64_t rivals = 0;
		int columns = 0;

		for_each_match(tier, rival, &group) {
			rivals |= 1ULL << (rival - all->field->entrants);
			columns++;
		}
		if (!rivals || !in_main_tables(&group))
			continue;
		if (rivals != last_rivals || columns != last_columns)
			write_linux_heading(file, &group);
		last_rivals = rivals;
		last_columns = columns;
		fprintf(file, "| %s |", group.first->bench_case->name);
		for_each_match(tier, rival, &group)
			write_linux_cell(file, &group, tier, rival);
		fputs("\n", file);
	}
}

static bool sets_keys(const struct results *all, const struct entrant *entrant)
{
	for_each_race(race, all)
		if (race->bench_case->times_key &&
		    ticks_of(all->field, race, entrant))
			return true;
	return false;
}

static void write_key_cell(FILE *file, const struct results *group,
			   const struct entrant *entrant)
{
	for_each_race(race, group) {
		double ticks = ticks_of(group->field, race, entrant);

		fputs(race == group->first ? " " : ", ", file);
		fprintf(file, ticks ? "%.0f" : "-", ticks);
	}
	fputs(" |", file);
}

static void write_key_times(FILE *file, const struct results *all)
{
	int columns = 1;

	fputs("\n| " TICK_UNIT " |", file);
	for_each_group(group, all) {
		if (group.first->bench_case->times_key) {
			fprintf(file, " %s |", group.first->bench_case->name);
			columns++;
		}
	}
	end_heading(file, columns);
	for_each_entrant(entrant, all->field) {
		if (!sets_keys(all, entrant))
			continue;
		fprintf(file, "| %s |", entrant->name);
		for_each_group(group, all)
			if (group.first->bench_case->times_key)
				write_key_cell(file, &group, entrant);
		fputs("\n", file);
	}
}

void write_markdown(const struct results *all, const char *path)
{
	FILE *file = create(path);

	write_best_tiers(file, all);
	write_against_linux(file, all);
	write_key_times(file, all);
	write_hash_tables(file, all);
	write_curve_table(file, all);
	finish(file, path);
}
