// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The trials that every subject goes through. */

#include <linux/log2.h>
#include <linux/printk.h>

#include "random.h"
#include "trial.h"

static unsigned int operation_count(const struct algorithm *alg)
{
	static const enum operation last[] = {
		[CIPHER] = DECRYPT,
		[SKCIPHER] = DECRYPT,
		[HASH] = ENCRYPT,
		[AEAD] = DECRYPT_ALTERED,
	};

	return last[alg->type] + 1;
}

unsigned int valid_assoc_len(const struct algorithm *alg, unsigned int wanted)
{
	if (alg->type != AEAD)
		return 0;
	return alg->assoc_lens ? random_size(alg->assoc_lens) : wanted;
}

struct trial random_trial(const struct rig *rig, enum cut_style style,
			  unsigned int text_len)
{
	const struct algorithm *alg = rig->subject.alg;

	return (struct trial){
		.operation = random_below(operation_count(alg)),
		.placement = random_below(PLACEMENTS),
		.src_cut.style = style,
		.dst_cut.style = style,
		.text_len = alg->min_text_len + text_len,
		.assoc_len = valid_assoc_len(alg, random_length(7)),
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
	struct trial model = random_trial(rig, CUT_ONCE, 66);
	unsigned int len;
	int err = 0;

	model.assoc_len = valid_assoc_len(alg, 17);
	model.tag_len = first_size(alg->tag_sizes);
	len = alg->inline_key_size + model.assoc_len + alg->assoc_iv_size +
	      model.text_len + model.tag_len;

	for (unsigned int i = 0; !rig->subject.flat && !err && i <= len; i++) {
		struct trial trial = random_trial(rig, CUT_ONCE, 66);

		trial.assoc_len = model.assoc_len;
		trial.tag_len = model.tag_len;
		trial.src_cut.position = i;
		trial.dst_cut.position = len - i;
		err = trial_run(rig, trial);
	}
	return err;
}

/* Every size of a last block, in segments that blocks straddle or just fill. */
static int short_segments(struct rig *rig)
{
	int err = 0;

	for (unsigned int len = 0; !err && len <= 48; len++)
		err = trial_run(rig, random_trial(rig, CUT_SHORT, len));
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
		trial.assoc_len = valid_assoc_len(rig->subject.alg,
						  SZ_4K + random_length(12));
		err = trial_run(rig, trial);
	}
	return err;
}

static int run_past_wrap(struct rig *rig, unsigned int blocks,
			 unsigned int text_len)
{
	struct trial trial = random_trial(
		rig, random_below(2) ? CUT_RANDOM : CUT_NOWHERE, text_len);

	trial.blocks_to_wrap = blocks;
	return trial_run(rig, trial);
}

/*
 * Wraps in each lane of the widest batch, and at the start of the next: within
 * the text, and right after it, where only an IV that is written back shows it.
 * Last, around the end of a SIMD section.
 */
static int counter_wrap(struct rig *rig)
{
	unsigned int step = rig->subject.alg->counter_step;
	int err = 0;

	if (!step)
		return 0;
	for (unsigned int blocks = 1; !err && blocks <= 17; blocks++)
		err = run_past_wrap(rig, blocks, blocks * step + 1 + random_length(11)) ?:
			      run_past_wrap(rig, blocks,
					    blocks * step -
						    random_length(ilog2(step)));
	for (unsigned int i = 0; !err && i < 4; i++)
		err = run_past_wrap(rig, SZ_4K / step - 1 + i, SZ_4K + SZ_1K);
	return err;
}

static int each_key_and_tag_size(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	size_t keys = sizes_count(alg->key_sizes),
	       tags = sizes_count(alg->tag_sizes);
	int err = 0;

	for (size_t i = 0; !err && i < max(keys, tags); i++) {
		struct trial trial =
			random_trial(rig, CUT_SHORT, 256 + random_below(64));

		trial.key_len = keys ? alg->key_sizes[i % keys] : 0;
		trial.tag_len = tags ? alg->tag_sizes[i % tags] : 0;
		for (trial.operation = ENCRYPT;
		     !err && trial.operation < operation_count(alg);
		     trial.operation++)
			err = trial_run(rig, trial);
	}
	return err;
}

/* Where the padding takes one more block, and where a block is held back. */
static int around_hash_blocks(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	unsigned int block = alg->block_size;
	int err = 0;

	for (unsigned int i = 0; block && !err && i < 2 * 20; i++)
		err = trial_run(
			rig, random_trial(rig, i % 2 ? CUT_RANDOM : CUT_NOWHERE,
					  (1 + i % 2) * block - 18 + i / 2));

	/* HMAC hashes a key that is longer than a block. */
	for (unsigned int len = block - 1;
	     block && !err && len <= min(block + 1, alg->max_key_len); len++) {
		struct trial trial = random_trial(rig, CUT_NOWHERE, 10);

		trial.key_len = len;
		err = trial_run(rig, trial);
	}
	return err;
}

/* It works, unless the user has forbidden it. */
static int weak_key(struct rig *rig)
{
	struct trial trial = random_trial(rig, CUT_NOWHERE, 50);

	trial.equal_key_halves = true;
	return rig->subject.alg->equal_halves_are_weak ?
		       run_every_way(rig, trial) :
		       0;
}

/* Under the shortest text, and around the allowed associated lengths. */
static int lengths_refused(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	int err = 0;

	for (unsigned int i = 0; !err && i < 2 * alg->min_text_len; i++) {
		struct trial trial = random_trial(
			rig, random_below(2) ? CUT_SHORT : CUT_NOWHERE, 0);

		trial.operation = i % 2 ? DECRYPT : ENCRYPT;
		trial.text_len = i / 2;
		err = trial_run(rig, trial);
	}
	for (unsigned int i = 0; alg->assoc_lens && !err && i < 2 * 25; i++) {
		struct trial trial = random_trial(rig, CUT_RANDOM, 40);

		trial.operation = i % 2 ? DECRYPT : ENCRYPT;
		trial.assoc_len = i / 2;
		err = trial_run(rig, trial);
	}
	return err;
}

/* Less than a tag, than the IV in the associated data, or than the key. */
static int input_too_short(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	unsigned int least = alg->type == AEAD ? first_size(alg->tag_sizes) :
						 alg->inline_key_size;
	int err = 0;

	for (unsigned int i = 1; !err && i <= least; i++) {
		struct trial trial = random_trial(rig, CUT_RANDOM, 0);

		trial.operation = alg->type == AEAD ? DECRYPT : ENCRYPT;
		trial.tag_len = first_size(alg->tag_sizes);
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
	{ "short segments", short_segments },
	{ "one-byte segments", one_byte_segments },
	{ "random segments", random_segments },
	{ "several pages", several_pages },
	{ "counter wrap", counter_wrap },
	{ "each key and tag size", each_key_and_tag_size },
	{ "around a hash's blocks", around_hash_blocks },
	{ "hash driver", check_hash_driver },
	{ "weak key", weak_key },
	{ "settings", check_settings },
	{ "properties", check_properties },
	{ "IV in the text", check_iv_in_text },
	{ "moving text", check_moving_text },
	{ "input too short", input_too_short },
	{ "lengths refused", lengths_refused },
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
