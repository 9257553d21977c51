// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The messages that every subject goes through. */

#include <linux/log2.h>
#include <linux/printk.h>

#include "random.h"
#include "message.h"

unsigned int operation_count(const struct algorithm *alg)
{
	switch (alg->type) {
	case TYPE_AEAD:
		return DECRYPT_ALTERED + 1;
	case TYPE_CIPHER:
	case TYPE_SKCIPHER:
		return DECRYPT + 1;
	default:
		return ENCRYPT + 1;
	}
}

unsigned int valid_assoc_len(const struct algorithm *alg, unsigned int wanted)
{
	if (alg->type != TYPE_AEAD)
		return 0;
	return alg->assoc_lens ? random_size(alg->assoc_lens) :
				 max(wanted, alg->esn_size);
}

struct message random_message(const struct rig *rig, enum cut_style style,
			      unsigned int text_len)
{
	const struct algorithm *alg = rig->subject.alg;

	return (struct message){
		.operation = random_below(operation_count(alg)),
		.placement = random_below(PLACEMENTS),
		.src_cut.style = style,
		.dst_cut.style = style,
		.text_len = whole_text_len(alg, alg->min_text_len + text_len),
		.assoc_len = valid_assoc_len(alg, random_length(7)),
		.slack = random_below(2) ? random_length(7) : 0,
	};
}

/* Runs @message as each operation in each placement. */
static int run_every_way(struct rig *rig, struct message message)
{
	unsigned int ways = operation_count(rig->subject.alg) * PLACEMENTS;
	int err = 0;

	for (unsigned int way = 0; !err && way < ways; way++) {
		message.operation = way / PLACEMENTS;
		message.placement = way % PLACEMENTS;
		err = message_run(rig, message);
	}
	return err;
}

static int empty_input(struct rig *rig)
{
	return run_every_way(rig, (struct message){}) ?:
		       run_every_way(rig, random_message(rig, CUT_BYTES, 0));
}

static int contiguous(struct rig *rig)
{
	int err = 0;

	for (unsigned int i = 0; !err && i < 40; i++)
		err = message_run(rig, random_message(rig, CUT_NOWHERE,
						      random_length(12)));
	return err;
}

/* Puts a boundary at each byte of inline key, associated data, text and tag. */
static int cut_at_each_byte(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	struct message model = random_message(rig, CUT_ONCE, 66);
	unsigned int len;
	int err = 0;

	model.assoc_len = valid_assoc_len(alg, 17);
	model.tag_len = first_size(alg->tag_sizes);
	len = alg->inline_key_size + model.assoc_len + alg->assoc_iv_size +
	      model.text_len + model.tag_len;

	for (unsigned int i = 0; !rig->subject.flat && !err && i <= len; i++) {
		struct message message = random_message(rig, CUT_ONCE, 66);

		message.assoc_len = model.assoc_len;
		message.tag_len = model.tag_len;
		message.src_cut.position = i;
		message.dst_cut.position = len - i;
		err = message_run(rig, message);
	}
	return err;
}

/* As in a record or packet, each list is cut just before or after the text. */
static int cut_between_parts(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	int err = 0;

	for (unsigned int i = 0; alg->type == TYPE_AEAD && !err && i < 4; i++) {
		struct message message =
			random_message(rig, CUT_ONCE, 1 + random_length(9));
		unsigned int start;

		message.assoc_len = valid_assoc_len(alg, 13);
		start = message.assoc_len + alg->assoc_iv_size;
		message.src_cut.position = start + i % 2 * message.text_len;
		message.dst_cut.position = start + i / 2 * message.text_len;
		err = run_every_way(rig, message);
	}
	return err;
}

/* Every size of a last block, in segments that blocks straddle or just fill. */
static int short_segments(struct rig *rig)
{
	int err = 0;

	for (unsigned int len = 0; !err && len <= 48; len++)
		err = message_run(rig, random_message(rig, CUT_SHORT, len));
	return err;
}

static int one_byte_segments(struct rig *rig)
{
	return run_every_way(rig, random_message(rig, CUT_BYTES, 130));
}

static int random_segments(struct rig *rig)
{
	int err = 0;

	for (unsigned int i = 0; !err && i < 40; i++) {
		struct message message =
			random_message(rig, CUT_RANDOM, random_length(13));

		/* Sometimes one side is contiguous and the other is not. */
		if (i % 4 == 1)
			message.src_cut.style = CUT_NOWHERE;
		if (i % 4 == 2)
			message.dst_cut.style = CUT_NOWHERE;
		err = message_run(rig, message);
	}
	return err;
}

/* Longer than a SIMD section, in the text and in the associated data. */
static int several_pages(struct rig *rig)
{
	int err = 0;

	for (unsigned int i = 0; !err && i < 6; i++) {
		struct message message =
			random_message(rig, i % 2 ? CUT_RANDOM : CUT_NOWHERE,
				       SZ_8K + random_below(SZ_8K));

		message.operation = i / 2 % operation_count(rig->subject.alg);
		message.assoc_len = valid_assoc_len(rig->subject.alg,
						    SZ_4K + random_length(12));
		err = message_run(rig, message);
	}
	return err;
}

static int run_past_wrap(struct rig *rig, unsigned int blocks,
			 unsigned int text_len)
{
	struct message message = random_message(
		rig, random_below(2) ? CUT_RANDOM : CUT_NOWHERE, text_len);

	message.blocks_to_wrap = blocks;
	return message_run(rig, message);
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
		struct message message =
			random_message(rig, CUT_SHORT, 256 + random_below(64));

		message.key_len = keys ? alg->key_sizes[i % keys] : 0;
		message.tag_len = tags ? alg->tag_sizes[i % tags] : 0;
		for (message.operation = ENCRYPT;
		     !err && message.operation < operation_count(alg);
		     message.operation++)
			err = message_run(rig, message);
	}
	return err;
}

/* A forgery would pass under the shortest now and then, so none is altered. */
static int each_truncated_tag(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	int err = 0;

	if (!rig->subject.ops || !alg->min_tag_size)
		return 0;
	for (size_t len = alg->min_tag_size; !err && len <= alg->tag_sizes[0];
	     len++) {
		struct message message = random_message(rig, CUT_SHORT, 32);

		message.operation = random_below(2) ? DECRYPT : ENCRYPT;
		message.tag_len = len;
		err = message_run(rig, message);
	}
	return err;
}

/* Also all that CCM does not allow, up to those with no room for a count. */
static int each_nonce_size(struct rig *rig)
{
	int err = 0;

	for (unsigned int i = 2;
	     rig->subject.alg->nonce_sizes && !err && i < 2 * 16; i++) {
		struct message message =
			random_message(rig, CUT_SHORT, 256 + random_below(64));

		message.operation = i % 2 ? DECRYPT : ENCRYPT;
		message.nonce_len = i / 2;
		err = message_run(rig, message);
	}
	return err;
}

/* On both sides of each size of block, over which HMAC hashes its key. */
static int mac_keys(struct rig *rig)
{
	int err = 0;

	for (unsigned int i = 0;
	     rig->subject.alg->mac_key_size && !err && i < 6; i++) {
		struct message message = random_message(rig, CUT_NOWHERE, 16);

		message.mac_key_len = (1 + i / 3) * 64 - 1 + i % 3;
		err = message_run(rig, message);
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
		err = message_run(
			rig,
			random_message(rig, i % 2 ? CUT_RANDOM : CUT_NOWHERE,
				       (1 + i % 2) * block - min(block, 18U) +
					       i / 2));

	/* HMAC hashes a key that is longer than a block. */
	for (unsigned int len = block - 1;
	     block && !err && len <= min(block + 1, alg->max_key_len); len++) {
		struct message message = random_message(rig, CUT_NOWHERE, 10);

		message.key_len = len;
		err = message_run(rig, message);
	}
	return err;
}

/* It works, unless the user has forbidden it. */
static int weak_key(struct rig *rig)
{
	struct message message = random_message(rig, CUT_NOWHERE, 50);

	message.equal_key_halves = true;
	return rig->subject.alg->equal_halves_are_weak ?
		       run_every_way(rig, message) :
		       0;
}

/* Each size of one, alone or after whole blocks. */
static int partial_block(struct rig *rig)
{
	int err = 0;

	for (unsigned int i = 2; rig->subject.alg->whole_blocks_only && !err &&
				 i < 2 * CBC_BLOCK_SIZE;
	     i++) {
		struct message message = random_message(
			rig, random_below(2) ? CUT_RANDOM : CUT_NOWHERE,
			random_length(10));

		message.operation = i % 2 ? DECRYPT : ENCRYPT;
		message.text_len += i / 2;
		err = message_run(rig, message);
	}
	return err;
}

/* Under the shortest text, and around the allowed associated lengths. */
static int lengths_refused(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	unsigned int assoc_lens = alg->assoc_lens ? 25 : alg->esn_size;
	int err = 0;

	for (unsigned int i = 0; !err && i < 2 * alg->min_text_len; i++) {
		struct message message = random_message(
			rig, random_below(2) ? CUT_SHORT : CUT_NOWHERE, 0);

		message.operation = i % 2 ? DECRYPT : ENCRYPT;
		message.text_len = i / 2;
		err = message_run(rig, message);
	}
	for (unsigned int i = 0; !err && i < 2 * assoc_lens; i++) {
		struct message message = random_message(rig, CUT_RANDOM, 40);

		message.operation = i % 2 ? DECRYPT : ENCRYPT;
		message.assoc_len = i / 2;
		err = message_run(rig, message);
	}
	return err;
}

/* Less than a tag, than the IV in the associated data, or than the key. */
static int input_too_short(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	unsigned int least = alg->type == TYPE_AEAD ?
				     first_size(alg->tag_sizes) :
				     alg->inline_key_size;
	int err = 0;

	for (unsigned int i = 1; !err && i <= least; i++) {
		struct message message = random_message(rig, CUT_RANDOM, 0);

		message.operation = alg->type == TYPE_AEAD ? DECRYPT : ENCRYPT;
		message.tag_len = first_size(alg->tag_sizes);
		message.missing_input = i;
		err = message_run(rig, message);
	}
	for (unsigned int i = 1; !err && i <= alg->assoc_iv_size; i++) {
		struct message message = random_message(rig, CUT_RANDOM, 40);

		message.assoc_len = 0;
		message.missing_assoc = i;
		err = message_run(rig, message);
	}
	return err;
}

/* exports/ does this for the exported functions. */
static int list_too_short(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	int err = 0;

	if (!rig->subject.ops ||
	    (alg->type != TYPE_SKCIPHER && alg->type != TYPE_AEAD))
		return 0;

	for (unsigned int i = 0; !err && i < 8; i++) {
		struct message message = random_message(
			rig, i & 4 ? CUT_RANDOM : CUT_NOWHERE, 64);

		message.operation = i & 2 ? DECRYPT : ENCRYPT;
		message.placement = SEPARATE;
		message.slack = 0;
		message.missing_in_src = i & 1;
		message.missing_in_dst = !(i & 1);
		err = message_run(rig, message);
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
	{ "cut between parts", cut_between_parts },
	{ "short segments", short_segments },
	{ "one-byte segments", one_byte_segments },
	{ "random segments", random_segments },
	{ "several pages", several_pages },
	{ "counter wrap", counter_wrap },
	{ "each key and tag size", each_key_and_tag_size },
	{ "each truncated tag", each_truncated_tag },
	{ "each nonce size", each_nonce_size },
	{ "MAC keys", mac_keys },
	{ "around a hash's blocks", around_hash_blocks },
	{ "hash driver", check_hash_driver },
	{ "weak key", weak_key },
	{ "settings", check_settings },
	{ "properties", check_properties },
	{ "IV in the text", check_iv_in_text },
	{ "moving text", check_moving_text },
	{ "input too short", input_too_short },
	{ "list too short", list_too_short },
	{ "lengths refused", lengths_refused },
	{ "partial block", partial_block },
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
