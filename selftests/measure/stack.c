// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Runs each scenario twice as painted-stack.h describes, on the stack of the
 * task itself. The figure is a call's depth in bytes.
 */
#include <linux/slab.h>
#include <linux/vmalloc.h>
#include <weft/aes.h>

#include "measure.h"

/* A call that is the first of its kind, or is interrupted, leaves more. */
#define ATTEMPTS 8

#define MAX_LEN 9001
#define MAX_RECORDS 40

/* Each path that a mode has for some lengths is taken by one of these. */
static const struct shape shapes[] = {
	{ 16, 200 },	{ 16, 200, 53 },     { 16, 1 },
	{ 16, 16 },	{ 16, 47, 7 },	     { 16, 64 },
	{ 16, 600 },	{ 16, 1500 },	     { 16, 1500, 700 },
	{ 16, 4096 },	{ 16, MAX_LEN },     { 16, MAX_LEN, 4096 },
	{ 5000, 1500 }, { 5000, 100, 1500 },
};

/* What a scenario gets that does not take any length. */
#define SHORT_SHAPES 2

struct record {
	const char *name;
	const struct call *call; /* or NULL for a context */
	unsigned long words[PAINTED_WORDS];
};

struct run {
	struct record records[MAX_RECORDS];
	size_t count;
	u8 public[sizeof(scene.published) + MAX_LEN + TRAILER_SIZE];
	u8 text[MAX_LEN];
};

unsigned long *stack_copy, *painted_stack;

/* Not locals: the callee would save the register that tells the runs apart. */
static struct run *runs, *run;
static bool refuses_simd;

static struct record *new_record(const char *name, const struct call *call)
{
	struct record *record;

	if (WARN_ON_ONCE(run->count == MAX_RECORDS))
		run->count--;
	record = &run->records[run->count++];
	record->name = name;
	record->call = call;
	return record;
}

static void before_call(const struct call *call)
{
	stack_copy = new_record(call->name, call)->words;
	quiet_begin(refuses_simd);
}

static void after_call(const struct call *call)
{
	quiet_end(refuses_simd);
	stack_copy = NULL;
}

static void inspect(const char *name, const void *memory, size_t len)
{
	struct record *record = new_record(name, NULL);

	WARN_ON_ONCE(len > sizeof(record->words));
	memcpy_and_pad(record->words, sizeof(record->words), memory, len, 0);
}

/* Cores realign the stack, and the kernel offsets it at random. */
static noinline int play_at(const struct scenario *scenario, size_t offset)
{
	u8 *gap = __builtin_alloca((current_stack_pointer + offset) % 64 + 1);
	int err;

	barrier_data(gap);
	run->count = 0;
	err = scene_play(scenario, run - runs);
	barrier_data(gap);

	memcpy(run->public, scene.published, sizeof(scene.published));
	memcpy(run->public + sizeof(scene.published), scene.sealed.text,
	       scene.shape.len + TRAILER_SIZE);
	memcpy(run->text, scene.plain.text, scene.shape.len);
	return err;
}

static const char *secret_left(size_t index)
{
	const struct record *record = &runs[0].records[index];
	const struct call *call = record->call;
	size_t len = scene.shape.len;
	struct residue residue = {
		.name = record->name,
		.memory = { record->words, runs[1].records[index].words,
			    PAINTED_BYTES },
		.is_stack = call,
		.public = { runs[0].public, runs[1].public,
			    sizeof(scene.published) + len + TRAILER_SIZE },
	};

	if (call && call->has_no_secret)
		return NULL;
	if (call && call->only_text_is_secret)
		residue.only_secret =
			(struct twins){ runs[0].text, runs[1].text, len };
	return residue_fault(&residue);
}

static size_t depth_of_call(size_t index)
{
	return min(stack_depth(runs[0].records[index].words, PAINTED_BYTES),
		   stack_depth(runs[1].records[index].words, PAINTED_BYTES));
}

static const char *limit_broken(size_t index)
{
	const struct call *call = runs[0].records[index].call;

	if (!call)
		return NULL;
	return depth_fault(call->name, depth_of_call(index),
			   call->is_deep ? DEEP_STACK_LIMIT : STACK_LIMIT);
}

static bool passes(const char *fault, bool report)
{
	if (fault && report)
		pr_err("%s\n", fault);
	return !fault;
}

static bool runs_pass(bool report)
{
	bool pass = runs[0].count == runs[1].count;

	for (size_t i = 0; i < runs[0].count; i++) {
		pass &= passes(secret_left(i), report);
		pass &= passes(limit_broken(i), report);
	}
	return pass;
}

static int examine_variant(const struct scenario *scenario, size_t offset)
{
	bool pass = false;

	for (int attempt = 1; attempt <= ATTEMPTS && !pass; attempt++) {
		for (run = runs; READ_ONCE(run) < runs + 2; run++) {
			int err = play_at(scenario, offset);

			if (err)
				return err == SKIPPED ? 0 : err;
		}
		pass = runs_pass(attempt == ATTEMPTS);
	}

	for (size_t i = 0; i < runs[0].count; i++)
		if (runs[0].records[i].call)
			record_figure(runs[0].records[i].name,
				      depth_of_call(i));
	return pass ? 0 : -EBADE;
}

static int examine_shape(const struct scenario *scenario, size_t index)
{
	for_each_variant(scenario) {
		for (int refused = 0; refused < 2; refused++) {
			int err;

			refuses_simd = refused;
			err = examine_variant(scenario,
					      (index + scene.variant) * 8);
			if (!err)
				continue;
			pr_err("%s: error %d in variant %u and shape %zu, with SIMD %s\n",
			       scenario->name, err, scene.variant, index,
			       refused ? "refused" : "granted");
			return err;
		}
	}
	return 0;
}

static int examine(const struct scenario *scenario)
{
	size_t count = scenario->traits & LONG_TEXT ? ARRAY_SIZE(shapes) :
						      SHORT_SHAPES;
	int err = 0;

	runs = kvmalloc_array(2, sizeof(*runs), GFP_KERNEL);
	if (!runs)
		return -ENOMEM;
	for (size_t i = 0; i < count && !err; i++) {
		struct shape shape = shapes[i];

		if (!scenario_takes(scenario, &shape))
			continue;
		if (scenario->traits & WHOLE_BLOCKS)
			shape.len = round_down(shape.len, WEFT_AES_BLOCK_SIZE);
		err = scene_set(&shape) ?: examine_shape(scenario, i);
		scene_clear();
	}
	kvfree(runs);
	return err;
}

const struct instrument stack_instrument = {
	.name = "stack",
	.examine = examine,
	.before = before_call,
	.after = after_call,
	.inspect = inspect,
};
