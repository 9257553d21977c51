// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <stdio.h>

#include "report.h"

#define LABEL "  %-38s"
#define COLUMN " %17s"
#define RATIO_COLUMN " %17.2f"
/* More than noise. */
#define CLEAR_LEAD 1.05

struct score {
	int met, missed;
};

static void print_ratios(const struct results *group,
			 const struct entrant *tier,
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

static void print_target(const struct race *race, double ratio,
			 struct score *score)
{
	double target = case_target(race->bench_case, race->len);
	char text[32] = "-";

	if (target)
		snprintf(text, sizeof(text), "%s %.2f",
			 verdict(score, ratio >= target), target);
	printf(COLUMN, text);
}

static void print_against_all(const struct results *group,
			      const struct entrant *tier, struct score *score)
{
	print_ratios(group, tier, NULL);
	printf(LABEL, "  which is");
	for_each_column(race, group)
		printf(COLUMN, fastest_peer(group->field, race, tier)->name);
	printf("\n" LABEL, "  target");
	for_each_column(race, group)
		print_target(race, ratio_to(group, race, tier, NULL), score);
	putchar('\n');
}

/* With a @score, it is held to the target. */
static void print_sweep(const struct results *group, const struct entrant *tier,
			const struct entrant *rival, struct score *score)
{
	struct sweep sweep = sweep_of(group, tier, rival);

	if (!sweep.count)
		return;
	printf("    %d to %d B: median %.2f, worst %.2f at %zu B", SWEEP_MIN,
	       SWEEP_MAX, sweep.median, sweep.worst, sweep.worst_len);
	if (score)
		printf("; %s %.2f, with %d of %d sizes below",
		       verdict(score, !sweep.below_target), TARGET,
		       sweep.below_target, sweep.count);
	putchar('\n');
}

static void print_ticks(const struct results *group)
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
				snprintf(text, sizeof(text), "%.0f (%.3g)",
					 ticks, ticks / race->len);
			printf(COLUMN, text);
		}
		putchar('\n');
	}
}

/* The module may pass over a faster tier, as one that lowers the clock. */
static void print_if_passed_over(const struct results *group,
				 const struct entrant *tier)
{
	const struct field *field = group->field;
	const struct race *last = group->end - 1;

	for_each_entrant(best, field) {
		if (!is_best(last, best) || !fastest_peer(field, last, best) ||
		    ticks_of(field, last, best) <
			    CLEAR_LEAD * ticks_of(field, last, tier))
			continue;
		printf("  %s is faster in bulk, but the module chooses %s on this CPU\n",
		       tier_name(tier->tier), tier_name(best->tier));
		printf(LABEL, "  against fastest peer");
		for_each_column(race, group)
			printf(RATIO_COLUMN,
			       ratio_to(group, race, tier,
					fastest_peer(field, race, best)));
		putchar('\n');
	}
}

static void print_tier(const struct results *group, const struct entrant *tier,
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
		if (meets_linux(group, tier, rival)) {
			print_ratios(group, tier, rival);
			print_sweep(group, tier, rival, NULL);
		}
	}
	if (!group->first->bench_case->times_key)
		print_if_passed_over(group, tier);
}

static void print_group(const struct results *group, bool show_ticks,
			struct score *score)
{
	printf("\n%-40s", group->first->bench_case->name);
	for_each_column(race, group)
		printf(" %15zu B", race->len);
	putchar('\n');
	for_each_entrant(tier, group->field)
		if (is_weft(tier) && ticks_of(group->field, group->first, tier))
			print_tier(group, tier, score);
	if (show_ticks || group->first->bench_case->times_key)
		print_ticks(group);
}

static void print_goals(const struct results *group,
			const struct entrant *rival, double ratio,
			struct score *score)
{
	for_each_goal(goal, group->first->bench_case) {
		if (rival !=
		    fastest_build(group->field, group->first, goal->library))
			continue;
		printf("  %s %.2f", verdict(score, ratio >= goal->target),
		       goal->target);
	}
}

/* A row for each peer that @tier meets. */
static void print_curve_tier(const struct results *group,
			     const struct entrant *tier, struct score *score)
{
	const struct field *field = group->field;
	const struct race *race = group->first;
	bool best = is_best(race, tier);

	printf(LABEL " %16.1f\n", tier->name,
	       ticks_of(field, race, tier) / 1000);
	for_each_entrant(rival, field) {
		double ticks = ticks_of(field, race, rival), ratio;

		if (!ticks || is_weft(rival) ||
		    !(best || meets_linux(group, tier, rival)))
			continue;
		ratio = ratio_to(group, race, tier, rival);
		printf("    against %-28s %16.1f %6.2f", rival->name,
		       ticks / 1000, ratio);
		if (best)
			print_goals(group, rival, ratio, score);
		putchar('\n');
	}
	for_each_goal(goal, race->bench_case)
		if (best && !fastest_build(field, race, goal->library))
			printf("    against %-28s %16s %6s  %s %.2f\n",
			       goal->library, "not run", "-",
			       verdict(score, false), goal->target);
}

static void print_curve(const struct results *group, struct score *score)
{
	printf("\n%-32s %24s %6s\n", group->first->bench_case->name,
	       "thousand " TICK_UNIT, "ratio");
	for_each_entrant(tier, group->field)
		if (is_weft(tier) && ticks_of(group->field, group->first, tier))
			print_curve_tier(group, tier, score);
}

void print_report(const struct results *all, bool show_ticks)
{
	struct score score = {};

	printf("A ratio is the peer's time over Weft's: above 1, Weft is faster.\n");
	for_each_group(group, all) {
		if (is_curve(group.first->bench_case))
			print_curve(&group, &score);
		else
			print_group(&group, show_ticks, &score);
	}
	if (score.met + score.missed)
		printf("\nTargets: %d met, %d missed\n", score.met,
		       score.missed);
	if (all->field->unbuilt_peers)
		printf("Peers that could not be built, and may be faster: %d\n",
		       all->field->unbuilt_peers);
}
