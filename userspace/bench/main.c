// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Times Weft beside its peers. A missed target is shown, and is not a failure.
 */
#include <err.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "report.h"

#define DEFAULT_SECONDS 120

struct options {
	bool own_cases, cases[MAX_CASES];
	/* A bit for each. */
	unsigned int tiers;
	bool own_sizes, sizes[MAX_LEN + 1];
	bool no_sweep, show_ticks;
	double seconds;
	const char *json, *markdown, *peer_directory;
};

#define for_each_item(item, list) \
	for (char *item = strtok(list, ", "); item; item = strtok(NULL, ", "))

static void usage(FILE *out)
{
	fprintf(out,
		"Usage: weft-bench [OPTION]... PEER_DIRECTORY\n"
		"  --cases=LIST     only these cases, or those with these words: 256-gcm\n"
		"  --sizes=LIST     these sizes in bytes, and no sweep\n"
		"  --tiers=LIST     only these tiers, and their peers\n"
		"  --no-sweep       leave out the sweep of short sizes\n"
		"  --ticks          also show every contender's time\n"
		"  --seconds=N      stop sampling after so long (%d)\n"
		"  --json=FILE      write every ratio there\n"
		"  --markdown=FILE  write the tables of docs/speed.md there\n"
		"Cases:",
		DEFAULT_SECONDS);
	for_each_case(c)
		fprintf(out, " %s", c->name);
	fprintf(out, "\nTiers:");
	for (int tier = 0; tier_name(tier); tier++)
		fprintf(out, " %s", tier_name(tier));
	fprintf(out, "\n");
	exit(out == stdout ? 0 : 2);
}

static size_t parse_number(const char *text, size_t max)
{
	char *end;
	size_t number = strtoul(text, &end, 10);

	if (*end || number < 1 || number > max)
		errx(2, "'%s' is not a number from 1 to %zu", text, max);
	return number;
}

static void choose_cases(struct options *options, const char *words)
{
	const struct bench_case *exact = case_named(words);
	bool found = false;

	for_each_case(c)
		if (exact ? c == exact : case_has_words(c, words))
			found = options->cases[c - cases] = true;
	if (!found)
		errx(2, "there is no case '%s'; see --help", words);
	options->own_cases = true;
}

static void parse_options(struct options *options, int argc, char **argv)
{
	static const struct option known[] = {
		{ "cases", required_argument, NULL, 'c' },
		{ "sizes", required_argument, NULL, 's' },
		{ "tiers", required_argument, NULL, 't' },
		{ "no-sweep", no_argument, NULL, 'n' },
		{ "ticks", no_argument, NULL, 'k' },
		{ "seconds", required_argument, NULL, 'd' },
		{ "json", required_argument, NULL, 'j' },
		{ "markdown", required_argument, NULL, 'm' },
		{ "help", no_argument, NULL, 'h' },
		{}
	};
	int option;

	options->seconds = DEFAULT_SECONDS;
	while ((option = getopt_long(argc, argv, "", known, NULL)) != -1) {
		switch (option) {
		case 'c':
			for_each_item(name, optarg)
				choose_cases(options, name);
			break;
		case 's':
			for_each_item(size, optarg) {
				options->sizes[parse_number(size, MAX_LEN)] =
					true;
				options->own_sizes = true;
			}
			break;
		case 't':
			for_each_item(name, optarg)
				options->tiers |= 1U << tier_named(name);
			break;
		case 'n':
			options->no_sweep = true;
			break;
		case 'k':
			options->show_ticks = true;
			break;
		case 'd':
			options->seconds = parse_number(optarg, 3600);
			break;
		case 'j':
			options->json = optarg;
			break;
		case 'm':
			options->markdown = optarg;
			break;
		default:
			usage(option == 'h' ? stdout : stderr);
		}
	}
	if (optind != argc - 1)
		usage(stderr);
	options->peer_directory = argv[optind];
	options->tiers = options->tiers ?: ~0U;
}

static bool is_listed(const struct options *options, const struct bench_case *c,
		      size_t len)
{
	if (options->own_sizes && !c->times_key && !is_curve(c))
		return options->sizes[len];
	for (const size_t *size = c->sizes; *size; size++)
		if (*size == len)
			return true;
	return false;
}

/* Returns the number of races, and fills them in unless @races is NULL. */
static int plan_races(const struct options *options, const struct field *field,
		      struct race *races)
{
	int count = 0;

	for_each_case(c) {
		bool sweep = is_swept(c) && !options->no_sweep &&
			     !options->own_sizes;

		if ((options->own_cases && !options->cases[c - cases]) ||
		    !(field->tiers & tiers_of(c->operation)))
			continue;
		for (size_t len = 1; len <= MAX_LEN; len++) {
			bool listed = is_listed(options, c, len);

			if ((!listed && !(sweep && in_sweep(len))) ||
			    len % (c->unit ?: 1))
				continue;
			if (races)
				races[count] = (struct race){ c, len, listed };
			count++;
		}
	}
	return count;
}

int main(int argc, char **argv)
{
	static struct options options;
	struct results results;
	struct field field;
	struct race *races;
	int count, samples;

	check_cases();
	parse_options(&options, argc, argv);
	field_init(&field, options.tiers, options.peer_directory);
	printf("Contenders:");
	for_each_entrant(entrant, &field)
		printf("%s %s", entrant == field.entrants ? "" : ",",
		       entrant->name);
	printf("\n");
	fflush(stdout);

	count = plan_races(&options, &field, NULL);
	if (!count)
		errx(2, "none of those cases has those tiers and sizes");
	races = zalloc(count, sizeof(*races));
	plan_races(&options, &field, races);
	samples = measure(races, count, &field, options.seconds);

	printf("All outputs agree. Each time is from %d samples.\n", samples);
	results = (struct results){ &field, races, races + count };
	print_report(&results, options.show_ticks);
	if (options.json)
		write_json(&results, options.json);
	if (options.markdown)
		write_markdown(&results, options.markdown);
	free(races);
	return 0;
}
