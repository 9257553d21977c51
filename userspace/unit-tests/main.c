// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Runs every algorithm, on each tier of its family that this CPU has, through
 * one template. The curves and the vector operations bring their own tests.
 */
#include <err.h>
#include <getopt.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

#include "adapters.h"
#include "template/settings.h"
#include "template/suite.h"
#include "vector/subjects.h"

#define EXIT_USAGE 2
#define ANY_TIER (~0U)

static const char usage[] =
	"Usage: unit-tests [OPTION...] [PATTERN]\n"
	"Runs the cases whose ALGORITHM/TIER/TEST matches the shell PATTERN, or all.\n"
	"  --tiers=LIST    run just these tiers, and fail if the CPU lacks one\n"
	"  --effort=LEVEL  short (for an emulated CPU), normal or long\n"
	"  --huge          also hash messages of over 4 GiB\n"
	"  --seed=NUMBER   of the random inputs; 1 by default\n"
	"  --vectors=DIR   the public test vectors; without it their cases skip\n"
	"  --fetched=DIR   also check those that fetch-vectors put there\n";

struct settings settings = { .effort = EFFORT_NORMAL, .seed = 1 };

static const char *const effort_names[] = { "short", "normal", "long" };

static enum effort parse_effort(const char *name)
{
	for (enum effort effort = 0; effort < ARRAY_SIZE(effort_names);
	     effort++)
		if (!strcmp(name, effort_names[effort]))
			return effort;
	errx(EXIT_USAGE, "\"%s\" is not short, normal or long", name);
}

static u64 parse_seed(const char *text)
{
	char *end;
	u64 seed = strtoull(text, &end, 0);

	if (end == text || *end)
		errx(EXIT_USAGE, "\"%s\" is not a number", text);
	return seed;
}

/* Returns a bit mask. */
static unsigned int parse_tiers(char *list)
{
	unsigned int tiers = 0;

	for (char *name = strtok(list, ", "); name; name = strtok(NULL, ", ")) {
		enum weft_tier tier = harness_tier_by_name(name);

		if (tier == WEFT_NR_TIERS)
			errx(EXIT_USAGE, "this architecture has no tier \"%s\"",
			     name);
		tiers |= 1 << tier;
	}
	return tiers;
}

/* Returns the bit mask of the tiers asked for. */
static unsigned int parse_options(int argc, char **argv)
{
	static const struct option options[] = {
		{ "tiers", required_argument, NULL, 't' },
		{ "effort", required_argument, NULL, 'e' },
		{ "huge", no_argument, NULL, 'g' },
		{ "seed", required_argument, NULL, 's' },
		{ "vectors", required_argument, NULL, 'v' },
		{ "fetched", required_argument, NULL, 'f' },
		{ "help", no_argument, NULL, 'h' },
		{}
	};
	unsigned int tiers = ANY_TIER;
	int option;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		switch (option) {
		case 't':
			tiers = parse_tiers(optarg);
			break;
		case 'e':
			settings.effort = parse_effort(optarg);
			break;
		case 'g':
			settings.huge = true;
			break;
		case 's':
			settings.seed = parse_seed(optarg);
			break;
		case 'v':
			settings.vectors = optarg;
			break;
		case 'f':
			settings.fetched = optarg;
			break;
		case 'h':
			fputs(usage, stdout);
			exit(EXIT_SUCCESS);
		default:
			fputs(usage, stderr);
			exit(EXIT_USAGE);
		}
	}
	if (argc - optind > 1)
		errx(EXIT_USAGE, "give one pattern at most");
	return tiers;
}

static void add_subject(const struct adapter *adapter, enum weft_tier tier,
			bool required, const char *pattern)
{
	if (!(harness_built_tiers(adapter->family) >> tier & 1) ||
	    (adapter->omits_generic && tier == WEFT_TIER_generic))
		return;
	if (harness_runs(adapter->family, tier))
		suite_add(adapter, tier, pattern);
	else if (required)
		errx(EXIT_FAILURE, "this CPU cannot run %s/%s", adapter->name,
		     weft_tier_name(tier));
	else
		printf("# NOT RUN: %s/%s, which this CPU lacks\n",
		       adapter->name, weft_tier_name(tier));
}

static void add_tier(const struct adapter *adapters, enum weft_tier tier,
		     bool required, const char *pattern)
{
	for (const struct subject *each = __start_vector_subjects;
	     each < __stop_vector_subjects; each++)
		if (each->tier == tier)
			add_subject(each->adapter, tier, required, pattern);
	for (const struct adapter *row = adapters; row->name; row++)
		add_subject(row, tier, required, pattern);
}

int main(int argc, char **argv)
{
	unsigned int tiers = parse_options(argc, argv);
	const char *pattern = argv[optind] ?: "*";
	const struct adapter *adapters = gather_adapters();
	enum weft_tier tier;

	if (sodium_init() < 0)
		errx(EXIT_FAILURE, "libsodium does not start");
	setlinebuf(stdout);
	printf("# seed %llu, %s effort\n", settings.seed,
	       effort_names[settings.effort]);

	for_each_tier(tier)
		if (tiers >> tier & 1)
			add_tier(adapters, tier, tiers != ANY_TIER, pattern);
	return suite_run() ? EXIT_SUCCESS : EXIT_FAILURE;
}
