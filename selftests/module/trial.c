// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <linux/sched.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "random.h"
#include "trial.h"

/* What a separate destination holds beforehand. Not zero, and no canary. */
#define FILLER 0x5c

/* The request as it would be if flat, and the outcome that it must have. */
struct script {
	struct test_request req;
	const u8 *input, *output; /* each from its associated data on */
	unsigned int input_len, output_len;
	int result;
};

int rig_alloc_buffers(struct rig *rig)
{
	rig->src = layout_alloc();
	rig->dst = layout_alloc();
	rig->plain = kmalloc_array(3, LAYOUT_MAX_LEN, GFP_KERNEL);
	if (!rig->src || !rig->dst || !rig->plain)
		return -ENOMEM;
	rig->sealed = rig->plain + LAYOUT_MAX_LEN;
	rig->image = rig->sealed + LAYOUT_MAX_LEN;
	return 0;
}

void rig_free_buffers(struct rig *rig)
{
	layout_free(rig->src);
	layout_free(rig->dst);
	kfree(rig->plain);
}

/* Fills in a random encryption, and has the reference serve it. */
static int script_encryption(struct script *script, struct rig *rig,
			     const struct trial *trial)
{
	const struct algorithm *alg = rig->subject.alg;
	struct test_request *req = &script->req, copy;
	struct scatterlist src, dst;

	req->assoc_len = trial->assoc_len + alg->assoc_iv_size;
	req->len = alg->inline_key_size + trial->text_len;
	random_fill(req->key, sizeof(req->key));
	random_fill(req->iv, sizeof(req->iv));
	if (trial->blocks_to_wrap) {
		__le32 counter = cpu_to_le32(-trial->blocks_to_wrap);

		memcpy(req->iv + alg->counter_offset, &counter,
		       sizeof(counter));
	}

	script->input = rig->plain;
	script->input_len = req->assoc_len + req->len;
	script->output = rig->sealed;
	script->output_len = alg->tag_size;
	if (alg->type != HASH)
		script->output_len += script->input_len;
	random_fill(rig->plain, script->input_len);
	memcpy(rig->sealed, rig->plain, req->assoc_len);

	sg_init_one(&src, rig->plain, LAYOUT_MAX_LEN);
	sg_init_one(&dst, rig->sealed, LAYOUT_MAX_LEN);
	copy = *req;
	copy.src = &src;
	copy.dst = &dst;
	return subject_set_key(&rig->reference, copy.key) ?:
		       rig->reference.call(&rig->reference, &copy);
}

static void script_reverse(struct script *script)
{
	swap(script->input, script->output);
	swap(script->input_len, script->output_len);
	script->req.decrypt = true;
	script->req.len = script->input_len - script->req.assoc_len;
}

static void script_alter(struct script *script, struct rig *rig,
			 const struct trial *trial)
{
	unsigned int unauthenticated = rig->subject.alg->assoc_iv_size;
	unsigned int position;

	position = random_below(script->input_len - unauthenticated);
	if (position >= trial->assoc_len)
		position += unauthenticated;
	rig->sealed[position] ^= BIT(random_below(8));

	memset(rig->plain + script->req.assoc_len, 0, trial->text_len);
	script->result = -EBADMSG;
}

static void script_shorten(struct script *script, struct rig *rig,
			   const struct trial *trial)
{
	script->req.assoc_len -= trial->missing_assoc;
	script->req.len -= trial->missing_input;
	script->input_len -= trial->missing_assoc + trial->missing_input;
	script->output = NULL;
	script->result = -EINVAL;

	/* The kernel's word for a driver that did not get all its inline key. */
	if (rig->subject.alg->inline_key_size && rig->subject.ops)
		script->result = -ENOKEY;
}

/* Makes the first @len bytes of the image what the source list starts with. */
static void image_input(struct rig *rig, const struct script *script,
			unsigned int len)
{
	memcpy(rig->image, script->input, script->input_len);
	memset(rig->image + script->input_len, FILLER, len - script->input_len);
}

/* Adds all that the request may write. Associated data is never among it. */
static void image_output(struct rig *rig, const struct script *script)
{
	unsigned int skip = script->req.assoc_len;

	if (script->output)
		memcpy(rig->image + skip, script->output + skip,
		       script->output_len - skip);
}

/* Returns what the subject did wrong, or NULL. */
static const char *perform(struct rig *rig, const struct script *script,
			   const struct trial *trial, int *result)
{
	unsigned int src_len = script->input_len + trial->slack;
	unsigned int dst_len = script->output_len + trial->slack;
	struct test_request req = script->req;

	if (trial->placement != SEPARATE)
		src_len = max(src_len, dst_len);
	image_input(rig, script, src_len);
	req.src = layout_fill(rig->src, trial->src_cut, rig->image, src_len);

	if (trial->placement == SEPARATE) {
		memset(rig->image, FILLER, dst_len);
		req.dst = layout_fill(rig->dst, trial->dst_cut, rig->image,
				      dst_len);
	} else if (trial->placement == ALIASED) {
		req.dst = layout_alias(rig->dst, rig->src,
				       trial->dst_cut.style != CUT_NOWHERE);
	} else {
		req.dst = req.src;
	}

	*result = rig->context->call(&rig->subject, &req);
	if (*result != script->result)
		return "wrong result";
	if (memcmp(req.iv, script->req.iv, sizeof(req.iv)))
		return "the IV changed";

	image_output(rig, script);
	if (!layout_holds(trial->placement == SEPARATE ? rig->dst : rig->src,
			  rig->image))
		return "wrong bytes in or around the destination";
	if (trial->placement != SEPARATE)
		return NULL;

	image_input(rig, script, src_len);
	return layout_holds(rig->src, rig->image) ? NULL : "the source changed";
}

static void log_trial(const struct trial *trial)
{
	static const char *const operations[] = { "encrypt", "decrypt",
						  "decrypt altered" };
	static const char *const placements[] = { "separate", "in place",
						  "aliased" };
	static const char *const cuts[] = { "nowhere", "once", "into bytes",
					    "at random" };

	pr_err("%s, %s, %u bytes, %u associated, %u of slack, %u blocks to the wrap\n",
	       operations[trial->operation], placements[trial->placement],
	       trial->text_len, trial->assoc_len, trial->slack,
	       trial->blocks_to_wrap);
	pr_err("source cut %s (%u), destination cut %s (%u)\n",
	       cuts[trial->src_cut.style], trial->src_cut.position,
	       cuts[trial->dst_cut.style], trial->dst_cut.position);
}

int trial_run(struct rig *rig, struct trial trial)
{
	struct script script = {};
	const char *mistake;
	int err;

	/* A digest goes to a flat buffer of its own. */
	if (rig->subject.alg->type == HASH) {
		trial.placement = SEPARATE;
		trial.dst_cut.style = CUT_NOWHERE;
	}
	if (rig->subject.flat) {
		trial.src_cut.style = CUT_NOWHERE;
		trial.dst_cut.style = CUT_NOWHERE;
	}

	cond_resched();
	err = script_encryption(&script, rig, &trial) ?:
		      subject_set_key(&rig->subject, script.req.key);
	if (err) {
		pr_err("cannot prepare a trial: %d\n", err);
		return err;
	}
	if (trial.operation != ENCRYPT)
		script_reverse(&script);
	if (trial.operation == DECRYPT_ALTERED)
		script_alter(&script, rig, &trial);
	if (trial.missing_assoc || trial.missing_input)
		script_shorten(&script, rig, &trial);

	mistake = perform(rig, &script, &trial, &err);
	if (!mistake)
		return 0;
	pr_err("%s: returned %d, expected %d\n", mistake, err, script.result);
	log_trial(&trial);
	return -EIO;
}
