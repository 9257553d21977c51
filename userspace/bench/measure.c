// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * On a shared machine, noise only adds time and comes in bursts. So samples are
 * short, the entrants take turns, each race is spread over the whole run, and a
 * low percentile counts.
 *
 * Where the text lies relative to the stack changes the time too, through cache
 * sets and 4 KiB aliasing, and not alike for all. So that percentile is taken
 * at each of several placements, and their median is the result.
 *
 * Verifying a signature branches on it. Each placement has its own signatures,
 * and so has the warm-up, which would otherwise teach the predictor the answer.
 */
#include <alloca.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "measure.h"

#define PAGE 4096
#define PLACEMENTS 7
#define WARM_UP_ROUND PLACEMENTS
#define MIN_PASSES 10
#define MAX_PASSES 300
#define PERCENTILE 5
/* A few microseconds: most samples miss every interrupt. */
#define SAMPLE_TICKS 16000
#define MAX_LANES (2 * MAX_ENTRANTS)

_Static_assert(WARM_UP_ROUND < ROUNDS, "too few parties");

/* One entry point of one entrant in one race. */
struct lane {
	const struct entrant *entrant;
	const struct entry_point *entry;
	int pairs_per_sample;
	/* By pass first, so that a run of few passes touches few pages. */
	float (*samples)[PLACEMENTS];
};

struct track {
	struct race *race;
	struct message message;
	struct lane lanes[MAX_LANES];
	int lane_count;
};

#define for_each_lane(lane, track)               \
	for (struct lane *lane = (track)->lanes; \
	     lane < (track)->lanes + (track)->lane_count; lane++)

/* The first page is room for a header. */
static _Alignas(PAGE) uint8_t pages[MAX_LEN + 3 * PAGE];
static uint8_t *const arena = pages + PAGE;

static inline bool call(bool (*run)(const struct job *job),
			const struct job *job)
{
	bool ok = run(job);

#ifdef __aarch64__
	/* Linux's assembly does not preserve these, as a program's must. */
	asm volatile(""
		     :
		     :
		     : "v8", "v9", "v10", "v11", "v12", "v13", "v14", "v15");
#endif
	return ok;
}

/* A contender holds one expanded key at a time. False if it cannot run. */
static bool take_turn(struct track *track, const struct lane *lane)
{
	if (is_weft(lane->entrant))
		use_tier(lane->entry->operation, lane->entrant->tier);
	return !lane->entry->set_key ||
	       call(lane->entry->set_key, track->message.jobs);
}

/* Returns the ticks for one call. */
static __attribute__((noinline)) float
time_pairs(struct track *track, const struct lane *lane, int pairs)
{
	bool (*run)(const struct job *job) =
		track->race->bench_case->times_key ? lane->entry->set_key :
						     lane->entry->run;
	struct job *jobs = track->message.jobs;
	uint64_t elapsed, start;
	bool ok = true;

	start = ticks();
	for (int i = 0; i < 2 * pairs; i++)
		ok &= call(run, &jobs[i & 1]);
	elapsed = ticks() - start;
	if (!ok)
		errx(1, "%s fails %s at %zu bytes", lane->entrant->name,
		     track->race->bench_case->name, track->race->len);
	return elapsed / (2.0f * pairs);
}

static void start_round(struct track *track, int round)
{
	if (is_curve(track->race->bench_case))
		message_choose_parties(&track->message, round);
}

static bool is_multi_buffer(const struct track *track, const struct lane *lane)
{
	const struct bench_case *c = track->race->bench_case;

	return c->batched && lane->entry->operation == c->operation;
}

/* What @lane has just computed. A key is judged by the text that it encrypts. */
static const uint8_t *output_of(const struct track *track,
				const struct lane *lane, size_t *len)
{
	const struct bench_case *c = track->race->bench_case;
	const struct job *job = &track->message.jobs[0];

	if (is_multi_buffer(track, lane)) {
		*len = BATCH * case_tag_len(c);
		return job->batch->digests;
	}
	*len = case_tag_len(c) + (c->batched ? 0 : job->len);
	return c->batched ? job_tag_out(job) : job->opened ?: job->text;
}

/* The first lane is Weft's. */
static void compare_outputs(struct track *track)
{
	const struct race *race = track->race;
	struct job *job = &track->message.jobs[0];
	uint8_t *expected = zalloc(race->len + BATCH * MAX_TAG_LEN, 1);

	for_each_lane(lane, track) {
		const uint8_t *output;
		size_t len;

		message_place(&track->message, arena);
		if (!take_turn(track, lane) || !call(lane->entry->run, job))
			errx(1, "%s fails %s at %zu bytes", lane->entrant->name,
			     race->bench_case->name, race->len);
		output = output_of(track, lane, &len);
		if (lane == track->lanes)
			memcpy(expected, output, len);
		/* The peers' ECDSA nonces are not RFC 6979's. */
		if (signs_with_ecdsa(race->bench_case) ?
			    !message_is_signed(&track->message,
					       race->bench_case,
					       job_tag_out(job)) :
			    memcmp(expected, output, len))
			errx(1, "%s disagrees with %s on %s at %zu bytes",
			     lane->entrant->name, track->lanes->entrant->name,
			     race->bench_case->name, race->len);
	}
	free(expected);
}

/* A verifier has no output to compare, so it must also refuse something. */
static void offer_wrong_signature(struct track *track)
{
	struct job *jobs = track->message.jobs;

	for_each_lane(lane, track) {
		struct job job;

		take_turn(track, lane);
		job = jobs[0];
		job.tag = jobs[1].tag;
		if (call(lane->entry->run, &job))
			errx(1, "%s accepts a wrong signature in %s",
			     lane->entrant->name,
			     track->race->bench_case->name);
	}
}

static void add_lane(struct track *track, const struct entrant *entrant,
		     const struct entry_point *entry)
{
	struct lane lane = { entrant, entry };

	if (!take_turn(track, &lane))
		return;
	if (track->lane_count == MAX_LANES)
		errx(1, "more than %d entry points", MAX_LANES);
	lane.samples = zalloc(MAX_PASSES, sizeof(*lane.samples));
	track->lanes[track->lane_count++] = lane;
}

static void size_samples(struct track *track, struct lane *lane)
{
	float fastest = SAMPLE_TICKS;

	message_place(&track->message, arena);
	take_turn(track, lane);
	for (int i = 0; i < 8; i++) {
		float sample = time_pairs(track, lane, 4);

		if (sample > 0 && sample < fastest)
			fastest = sample;
	}
	lane->pairs_per_sample = 1 + SAMPLE_TICKS / (2 * fastest);
}

/* A peer may also hash a batch by taking its messages one at a time. */
static bool serves(const struct entrant *entrant,
		   const struct entry_point *entry, const struct bench_case *c)
{
	return entry->operation == c->operation ||
	       (c->batched && !is_weft(entrant) &&
		entry->operation == c->operation - 1);
}

static void track_init(struct track *track, struct race *race,
		       const struct field *field)
{
	const struct bench_case *c = race->bench_case;

	track->race = race;
	message_init(&track->message, c, race->len);
	for_each_entrant(entrant, field)
		for (const struct entry_point *entry =
			     entrant->contender->entry_points;
		     entry->run; entry++)
			if (serves(entrant, entry, c) &&
			    takes_part(field, entrant, c->operation))
				add_lane(track, entrant, entry);
	for (int round = 0; round < (is_curve(c) ? ROUNDS : 1); round++) {
		start_round(track, round);
		compare_outputs(track);
	}
	if (verifies(c))
		offer_wrong_signature(track);
	for_each_lane(lane, track)
		size_samples(track, lane);
}

/*
 * The text is always aligned to a cache line, as a sector is. The stack's
 * offset in its page is set too, or each run would draw other placements.
 */
static __attribute__((noinline)) float
sample_at(struct track *track, const struct lane *lane, int placement)
{
	size_t stack_offset = placement * (PAGE / PLACEMENTS & ~15);
	void *gap = alloca(
		((uintptr_t)__builtin_frame_address(0) - stack_offset) % PAGE);

	asm volatile("" : : "r"(gap) : "memory");
	message_place(&track->message, arena + placement * 27 * 64 % PAGE);
	take_turn(track, lane);
	/* The caches and the predictors are still those of the last sample. */
	start_round(track, WARM_UP_ROUND);
	time_pairs(track, lane, 1 + lane->pairs_per_sample / 4);
	start_round(track, placement);
	return time_pairs(track, lane, lane->pairs_per_sample);
}

/*
 * Some Intel CPUs stall for tens of microseconds, a set time after wide vectors
 * come into use or go out of it. In a fixed order, that would hit the same
 * samples in every pass.
 */
static void sample_pass(struct track *track, int pass)
{
	int order[MAX_LANES] = {};

	for (int i = 0; i < track->lane_count; i++) {
		int j = random() % (i + 1);

		order[i] = order[j];
		order[j] = i;
	}
	for (int i = 0; i < track->lane_count; i++) {
		struct lane *lane = &track->lanes[order[i]];

		for (int j = 0; j < PLACEMENTS; j++) {
			int placement = (j + pass) % PLACEMENTS;

			lane->samples[pass][placement] =
				sample_at(track, lane, placement);
		}
	}
}

static float low_time(const struct lane *lane, int placement, int passes)
{
	float samples[MAX_PASSES];

	for (int pass = 0; pass < passes; pass++)
		samples[pass] = lane->samples[pass][placement];
	return percentile(samples, passes, PERCENTILE);
}

static void track_finish(struct track *track, const struct field *field,
			 int passes)
{
	for_each_lane(lane, track) {
		double *best =
			&track->race->ticks[lane->entrant - field->entrants];
		float lows[PLACEMENTS], result;

		for (int i = 0; i < PLACEMENTS; i++)
			lows[i] = low_time(lane, i, passes);
		result = percentile(lows, PLACEMENTS, 50);
		if (is_multi_buffer(track, lane))
			result /= BATCH;
		if (!*best || result < *best)
			*best = result;
		free(lane->samples);
	}
	free(track->message.text);
}

int measure(struct race *races, int count, const struct field *field,
	    double seconds)
{
	struct track *tracks = zalloc(count, sizeof(*tracks));
	bool show_progress = isatty(STDERR_FILENO);
	uint64_t start = nanoseconds();
	double elapsed = 0;
	int pass;

	stay_on_this_cpu();
	for (int i = 0; i < count; i++)
		track_init(&tracks[i], &races[i], field);
	for (pass = 0;
	     pass < MIN_PASSES || (pass < MAX_PASSES && elapsed < seconds);
	     pass++) {
		if (show_progress)
			fprintf(stderr, "Timing: %.0f s of at most %.0f\r",
				elapsed, seconds);
		for (int i = 0; i < count; i++)
			sample_pass(&tracks[i], pass);
		elapsed = (nanoseconds() - start) / 1e9;
	}
	if (show_progress)
		fputs("\033[K", stderr);
	for (int i = 0; i < count; i++)
		track_finish(&tracks[i], field, pass);
	free(tracks);
	return pass * PLACEMENTS;
}
