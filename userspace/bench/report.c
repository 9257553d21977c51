// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <err.h>
#include <stdio.h>

#include "report.h"

#define LABEL "  %-38s"
#define COLUMN " %16s"
#define RATIO_COLUMN " %16.2f"

/* The races of one case. */
struct group {
	const struct field *field;
	const struct race *first, *end;
};

struct score {
	int met, missed, aims, aims_reached;
};

static const struct race *next_column(const struct group *group,
				      const struct race *race)
{
	while (race < group->end && !race->listed)
		race++;
	return race;
}

#define for_each_race(race, group)                                          \
	for (const struct race *race = (group)->first; race < (group)->end; \
	     race++)

#define for_each_column(race, group)                                       \
	for (const struct race *race = next_column(group, (group)->first); \
	     race < (group)->end; race = next_column(group, race + 1))

static double ticks_of(const struct field *field, const struct race *race,
		       const struct entrant *entrant)
{
	return race->ticks[entrant - field->entrants];
}

static double ratio(const struct field *field, const struct race *race,
		    const struct entrant *tier, const struct entrant *rival)
{
	return ticks_of(field, race, rival) / ticks_of(field, race, tier);
}

static bool is_best(const struct race *race, const struct entrant *tier)
{
	return tier->tier == best_tier(race->bench_case->operation);
}

static bool meets(const struct field *field, const struct race *race,
		  const struct entrant *tier, const struct entrant *rival)
{
	return is_weft(tier) && !is_weft(rival) &&
	       entrant_tier(rival, race->bench_case->operation) == tier->tier &&
	       ticks_of(field, race, tier) && ticks_of(field, race, rival);
}

/* NULL if @tier has no peer in this race. */
static const struct entrant *fastest_peer(const struct field *field,
					  const struct race *race,
					  const struct entrant *tier)
{
	const struct entrant *fastest = NULL;

	for_each_entrant(rival, field)
		if (meets(field, race, tier, rival) &&
		    (!rival->contender->needs_more || is_best(race, tier)) &&
		    (!fastest || ticks_of(field, race, rival) <
					 ticks_of(field, race, fastest)))
			fastest = rival;
	return fastest;
}

/* Against @rival or, if that is NULL, against the fastest peer. */
static double ratio_to(const struct group *group, const struct race *race,
		       const struct entrant *tier, const struct entrant *rival)
{
	return ratio(group->field, race, tier,
		     rival ?: fastest_peer(group->field, race, tier));
}

static void print_ratios(const struct group *group, const struct entrant *tier,
			 const struct entrant *rival)
{
	char label[64];

	snprintf(label, sizeof(label), "%s against %s", tier_name(tier->tier),
		 rival ? rival->name : "fastest peer");
	printf(LABEL, label);
	for_each_column(race, group)
		printf(RATIO_COLUMN, ratio_to(group, race, tier, rival));
	putchar('\n');
}

static const char *verdict(struct score *score, bool met)
{
	score->met += met;
	score->missed += !met;
	return met ? "met" : "MISSED";
}

static void print_goal(const struct race *race, double achieved,
		       struct score *score)
{
	struct size goal = case_goal(race->bench_case, race->len);
	char text[32] = "-";

	if (goal.aim) {
		score->aims++;
		score->aims_reached += achieved >= goal.aim;
		snprintf(text, sizeof(text), "%s %.2f%c%.2f",
			 verdict(score, achieved >= goal.target), goal.target,
			 achieved >= goal.aim ? '+' : '/', goal.aim);
	} else if (goal.target) {
		snprintf(text, sizeof(text), "%s %.2f",
			 verdict(score, achieved >= goal.target), goal.target);
	}
	printf(COLUMN, text);
}

static void print_against_all(const struct group *group,
			      const struct entrant *tier, struct score *score)
{
	print_ratios(group, tier, NULL);
	printf(LABEL, "  which is");
	for_each_column(race, group)
		printf(COLUMN, fastest_peer(group->field, race, tier)->name);
	printf("\n" LABEL, "  target");
	for_each_column(race, group)
		print_goal(race, ratio_to(group, race, tier, NULL), score);
	putchar('\n');
}

/* With a @score, it is held to the sweep's target. */
static void print_sweep(const struct group *group, const struct entrant *tier,
			const struct entrant *rival, struct score *score)
{
	double target = group->first->bench_case->sweep_target;
	int count = 0, below = 0, unlisted = 0;
	const struct race *worst = NULL;
	float ratios[SWEEP_MAX];

	for_each_race(race, group) {
		if (!in_sweep(race->len))
			continue;
		ratios[count] = ratio_to(group, race, tier, rival);
		if (!worst || ratio_to(group, race, tier, rival) <
				      ratio_to(group, worst, tier, rival))
			worst = race;
		below += ratios[count++] < target;
		unlisted += !race->listed;
	}
	if (!unlisted)
		return;
	printf("    %d to %d B: median %.2f, worst %.2f at %zu B", SWEEP_MIN,
	       SWEEP_MAX, percentile(ratios, count, 50),
	       ratio_to(group, worst, tier, rival), worst->len);
	if (score && target)
		printf("; %s %.2f, with %d of %d sizes below",
		       verdict(score, !below), target, below, count);
	putchar('\n');
}

static void print_ticks(const struct group *group)
{
	printf("  %s a call (a byte)\n", TICK_UNIT);
	for_each_entrant(entrant, group->field) {
		if (!ticks_of(group->field, group->end - 1, entrant))
			continue;
		printf("    %-36s", entrant->name);
		for_each_column(race, group) {
			double ticks = ticks_of(group->field, race, entrant);
			char text[32] = "-";

			if (ticks)
				snprintf(text, sizeof(text), "%.0f (%#.3g)",
					 ticks, ticks / race->len);
			printf(COLUMN, text);
		}
		putchar('\n');
	}
}

static void print_tier(const struct group *group, const struct entrant *tier,
		       struct score *score)
{
	const struct field *field = group->field;

	if (!fastest_peer(field, group->first, tier)) {
		printf("  %s has no peer\n", tier_name(tier->tier));
	} else if (is_best(group->first, tier)) {
		print_against_all(group, tier, score);
		print_sweep(group, tier, NULL, score);
	}
	for_each_entrant(rival, field) {
		if (rival->contender->tier &&
		    meets(field, group->first, tier, rival)) {
			print_ratios(group, tier, rival);
			print_sweep(group, tier, rival, NULL);
		}
	}
}

static void print_group(const struct group *group, bool show_ticks,
			struct score *score)
{
	printf("\n%-40s", group->first->bench_case->name);
	for_each_column(race, group)
		printf(" %14zu B", race->len);
	putchar('\n');
	for_each_entrant(tier, group->field)
		if (is_weft(tier) && ticks_of(group->field, group->first, tier))
			print_tier(group, tier, score);
	if (show_ticks || group->first->bench_case->times_key)
		print_ticks(group);
}

void print_report(const struct race *races, int count,
		  const struct field *field, bool show_ticks)
{
	struct group group = { .field = field, .end = races };
	struct score score = {};

	printf("A ratio is the peer's time over Weft's: above 1, Weft is faster.\n");
	while (group.end < races + count) {
		group.first = group.end;
		while (group.end < races + count &&
		       group.end->bench_case == group.first->bench_case)
			group.end++;
		print_group(&group, show_ticks, &score);
	}
	if (score.met + score.missed)
		printf("\nTargets: %d met, %d missed\n", score.met,
		       score.missed);
	if (field->unbuilt_peers)
		printf("Peers that could not be built, and may be faster: %d\n",
		       field->unbuilt_peers);
}

void write_json(const struct race *races, int count, const struct field *field,
		const char *path)
{
	const char *separator = "";
	FILE *file = fopen(path, "w");

	if (!file)
		err(1, "%s", path);
	fputs("[", file);
	for (const struct race *race = races; race < races + count; race++) {
		for_each_entrant(tier, field) {
			const struct entrant *rival =
				fastest_peer(field, race, tier);

			if (!rival)
				continue;
			fprintf(file,
				"%s\n{\"case\": \"%s\", \"bytes\": %zu, \"tier\": \"%s\", \"peer\": \"%s\", \"ratio\": %.3f}",
				separator, race->bench_case->name, race->len,
				tier_name(tier->tier), rival->name,
				ratio(field, race, tier, rival));
			separator = ",";
		}
	}
	fputs("\n]\n", file);
	if (fclose(file))
		err(1, "%s", path);
}
