// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Turns are short, so that a change of clock or load hits every contender, and
 * so that many turns pass undisturbed. A low percentile then finds those.
 */
#include "timing.h"

#include <linux/ktime.h>
#include <linux/math64.h>
#include <linux/sched/signal.h>
#include <linux/slab.h>
#include <linux/sort.h>

#define TURN_MICROSECONDS 20
#define PERCENTILE 10
#define PSEC_PER_NANOSECOND 1000

struct samples {
	/* Picoseconds a request, in each turn. */
	u64 *times;
	u64 shortest_turn;
};

/* The nanoseconds that reading the clock adds to an interval. */
static u64 cost_of_clock(void)
{
	const unsigned int tries = 4, readings = 32;
	u64 least = U64_MAX;

	for (unsigned int try = 0; try < tries; try++) {
		u64 start = ktime_get_ns(), end = start;

		for (unsigned int i = 0; i < readings; i++)
			end = ktime_get_ns();
		least = min(least, end - start);
	}
	return div_u64(least, readings);
}

static int take_turn(struct contender *contender, struct batch *batch,
		     u64 clock_cost, struct samples *samples, unsigned int turn)
{
	u64 elapsed = 0, batches = 0;
	int err;

	/* The first batch wins the caches back, and is not timed. */
	batch_restore(batch);
	err = contender->type->serve(contender, batch);
	if (err)
		return err;
	do {
		u64 start;

		batch_restore(batch);
		start = ktime_get_ns();
		err = contender->type->serve(contender, batch);
		elapsed += ktime_get_ns() - start;
		batches++;
	} while (!err && elapsed < TURN_MICROSECONDS * NSEC_PER_USEC);

	samples->shortest_turn = min_not_zero(samples->shortest_turn, elapsed);
	/* Under emulation, the clock's cost is too erratic to be trusted. */
	elapsed -= min(batches * clock_cost, elapsed / 2);
	samples->times[turn] = div64_u64(elapsed * PSEC_PER_NANOSECOND,
					 batches * batch->count);
	return err;
}

static int compare_times(const void *a, const void *b)
{
	const u64 *first = a, *second = b;

	return (*first > *second) - (*first < *second);
}

/* Work is counted in undisturbed turns, so that load does not thin the samples. */
static int take_turns(struct timing *timing, struct batch *batch,
		      struct samples *samples, unsigned int microseconds)
{
	u64 clock_cost = cost_of_clock(), round;
	unsigned int turns = 0;

	do {
		round = 0;
		for (unsigned int i = 0; i < timing->count; i++) {
			int err = take_turn(timing->contenders[i], batch,
					    clock_cost, &samples[i], turns);

			if (err)
				return err;
			round += samples[i].shortest_turn;
		}
		if (signal_pending(current))
			return -EINTR;
		cond_resched();
	} while (++turns * round <
		 (u64)timing->count * microseconds * NSEC_PER_USEC);

	for (unsigned int i = 0; i < timing->count; i++) {
		sort(samples[i].times, turns, sizeof(u64), compare_times, NULL);
		timing->picoseconds[i] =
			samples[i].times[turns * PERCENTILE / 100];
	}
	return 0;
}

static int sample(struct timing *timing, struct batch *batch,
		  unsigned int microseconds)
{
	unsigned int max_turns = DIV_ROUND_UP(microseconds, TURN_MICROSECONDS);
	u64 *times =
		kvcalloc(timing->count * max_turns, sizeof(u64), GFP_KERNEL);
	struct samples samples[TIMING_MAX_CONTENDERS] = {};
	int err;

	if (!times)
		return -ENOMEM;
	for (unsigned int i = 0; i < timing->count; i++)
		samples[i].times = times + i * max_turns;
	err = take_turns(timing, batch, samples, microseconds);
	kvfree(times);
	return err;
}

/* Every contender must then open what this one has sealed. */
static int seal_for_opening(struct contender *contender, struct batch *batch)
{
	int err;

	batch->shape.decrypt = false;
	err = contender->type->serve(contender, batch);
	batch->shape.decrypt = true;
	return err ?: batch_save(batch);
}

int timing_run(struct timing *timing, const struct batch_shape *shape,
	       unsigned int microseconds)
{
	struct batch *batch;
	int err = 0;

	if (shape->bytes > BATCH_MAX_BYTES || !microseconds ||
	    microseconds > TIMING_MAX_MICROSECONDS)
		return -ERANGE;
	batch = batch_new(shape);
	if (!batch)
		return -ENOMEM;
	if (shape->decrypt && shape->tag)
		err = seal_for_opening(timing->contenders[0], batch);
	if (!err)
		err = sample(timing, batch, microseconds);
	batch_free(batch);
	return err;
}
