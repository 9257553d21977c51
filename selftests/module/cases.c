// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The trials that every subject goes through. */

#include <linux/printk.h>

#include "random.h"
#include "trial.h"

static unsigned int operation_count(const struct algorithm *alg)
{
	static const enum operation last[] = {
		[SKCIPHER] = DECRYPT,
		[HASH] = ENCRYPT,
		[AEAD] = DECRYPT_ALTERED,
	};

	return last[alg->type] + 1;
}

/* Any operation and placement, for a case to adjust. */
static struct trial random_trial(const struct rig *rig, enum cut_style style,
				 unsigned int text_len)
{
	const struct algorithm *alg = rig->subject.alg;

	return (struct trial){
		.operation = random_below(operation_count(alg)),
		.placement = random_below(PLACEMENTS),
		.src_cut.style = style,
		.dst_cut.style = style,
		.text_len = text_len,
		.assoc_len = alg->type == AEAD ? random_length(7) : 0,
		.slack = random_below(2) ? random_length(7) : 0,
	};
}

/* Runs @trial as each operation in each placement. */
static int run_every_way(struct rig *rig, struct trial trial)
{
	unsigned int ways = operation_count(rig->subject.alg) * PLACEMENTS;
	int err = 0;

	for (unsigned int way = 0; !err && way < ways; way++) {
		trial.operation = way / PLACEMENTS;
		trial.placement = way % PLACEMENTS;
		err = trial_run(rig, trial);
	}
	return err;
}

static int empty_input(struct rig *rig)
{
	return run_every_way(rig, (struct trial){}) ?:
		       run_every_way(rig, random_trial(rig, CUT_BYTES, 0));
}

static int contiguous(struct rig *rig)
{
	int err = 0;

	for (unsigned int i = 0; !err && i < 40; i++)
		err = trial_run(rig, random_trial(rig, CUT_NOWHERE,
						  random_length(12)));
	return err;
}

/* Puts a boundary at each byte of inline key, associated data, text and tag. */
static int cut_at_each_byte(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	const unsigned int assoc_len = alg->type == AEAD ? 17 : 0;
	const unsigned int text_len = 66;
	unsigned int len = alg->inline_key_size + assoc_len +
			   alg->assoc_iv_size + text_len + alg->tag_size;
	int err = 0;

	for (unsigned int i = 0; !err && i <= len; i++) {
		struct trial trial = random_trial(rig, CUT_ONCE, text_len);

		trial.assoc_len = assoc_len;
		trial.src_cut.position = i;
		trial.dst_cut.position = len - i;
		err = trial_run(rig, trial);
	}
	return err;
}

static int one_byte_segments(struct rig *rig)
{
	return run_every_way(rig, random_trial(rig, CUT_BYTES, 130));
}

static int random_segments(struct rig *rig)
{
	int err = 0;

	for (unsigned int i = 0; !err && i < 40; i++) {
		struct trial trial =
			random_trial(rig, CUT_RANDOM, random_length(13));

		/* Sometimes one side is contiguous and the other is not. */
		if (i % 4 == 1)
			trial.src_cut.style = CUT_NOWHERE;
		if (i % 4 == 2)
			trial.dst_cut.style = CUT_NOWHERE;
		err = trial_run(rig, trial);
	}
	return err;
}

/* Longer than a SIMD section, in the text and in the associated data. */
static int several_pages(struct rig *rig)
{
	int err = 0;

	for (unsigned int i = 0; !err && i < 6; i++) {
		struct trial trial =
			random_trial(rig, i % 2 ? CUT_RANDOM : CUT_NOWHERE,
				     SZ_8K + random_below(SZ_8K));

		trial.operation = i / 2 % operation_count(rig->subject.alg);
		if (rig->subject.alg->type == AEAD)
			trial.assoc_len = SZ_4K + random_length(12);
		err = trial_run(rig, trial);
	}
	return err;
}

/* Wraps in each lane of the widest batch, and at the start of the next. */
static int counter_wrap(struct rig *rig)
{
	unsigned int step = rig->subject.alg->counter_step;
	int err = 0;

	for (unsigned int blocks = 1; step && !err && blocks <= 17; blocks++) {
		struct trial trial = random_trial(
			rig, random_below(2) ? CUT_RANDOM : CUT_NOWHERE,
			blocks * step + 1 + random_length(11));

		trial.blocks_to_wrap = blocks;
		err = trial_run(rig, trial);
	}
	return err;
}

/* Less than a tag, than the IV in the associated data, or than the key. */
static int input_too_short(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	unsigned int least = alg->type == AEAD ? alg->tag_size :
						 alg->inline_key_size;
	int err = 0;

	for (unsigned int i = 1; !err && i <= least; i++) {
		struct trial trial = random_trial(rig, CUT_RANDOM, 0);

		trial.operation = alg->type == AEAD ? DECRYPT : ENCRYPT;
		trial.missing_input = i;
		err = trial_run(rig, trial);
	}
	for (unsigned int i = 1; !err && i <= alg->assoc_iv_size; i++) {
		struct trial trial = random_trial(rig, CUT_RANDOM, 40);

		trial.assoc_len = 0;
		trial.missing_assoc = i;
		err = trial_run(rig, trial);
	}
	return err;
}

static const struct {
	const char *name;
	int (*run)(struct rig *rig);
} cases[] = {
	{ "empty input", empty_input },
	{ "contiguous", contiguous },
	{ "cut at each byte", cut_at_each_byte },
	{ "one-byte segments", one_byte_segments },
	{ "random segments", random_segments },
	{ "several pages", several_pages },
	{ "counter wrap", counter_wrap },
	{ "input too short", input_too_short },
};

int run_cases(struct rig *rig)
{
	for (unsigned int round = 1; round <= rig->rounds; round++) {
		for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
			int err = cases[i].run(rig);

			if (err) {
				pr_err("case \"%s\" failed in round %u\n",
				       cases[i].name, round);
				return err;
			}
		}
	}
	return 0;
}
