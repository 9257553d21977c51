// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <linux/sched.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "catalogue/catalogue.h"
#include "exports/exports.h"
#include "random.h"
#include "reference.h"
#include "message.h"

/* What a separate destination holds beforehand. Not zero, and no canary. */
#define FILLER 0x5c

static int open_subject(struct subject *subject, const char *name)
{
	const struct algorithm *alg = algorithm_of_driver(name);

	return alg ? subject_open_driver(subject, alg, name) :
		     subject_open_export(subject, name);
}

int rig_open(struct rig *rig, const char *name)
{
	int err = open_subject(&rig->subject, name);

	err = err ?: subject_open_reference(&rig->reference, rig->subject.alg);
	if (err)
		pr_err("cannot open %s or its reference; has the catalogue a row? (%d)\n",
		       name, err);
	return err;
}

int rig_share(struct rig *rig, const struct rig *owner)
{
	int err = subject_share(&rig->subject, &owner->subject);

	return err ?: subject_share(&rig->reference, &owner->reference);
}

void rig_close(struct rig *rig)
{
	subject_close(&rig->reference);
	subject_close(&rig->subject);
}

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

/* Unless a fence stands right after an IV, the bytes there must stay too. */
static size_t checked_iv_len(const struct subject *subject)
{
	return subject->rooms[IV].fenced ? subject->alg->iv_size : MAX_IV_SIZE;
}

static void *copy_into(const struct room *room, const u8 *bytes, size_t len)
{
	return memcpy(room_place(room, len, 1), bytes, len);
}

/* With the key and the IV in the subject's rooms. */
static struct test_request request_for(struct subject *subject,
				       const struct script *script)
{
	struct test_request req = script->req;

	req.key = copy_into(&subject->rooms[KEY], script->key, req.key_len);
	req.mac_key = copy_into(&subject->rooms[MAC_KEY], script->mac_key,
				req.mac_key_len);
	req.iv = copy_into(&subject->rooms[IV], script->iv,
			   checked_iv_len(subject));
	return req;
}

static int set_key(struct subject *subject, const struct script *script)
{
	struct test_request req = request_for(subject, script);
	int err = subject_set_key(subject, &req);

	/* A driver must have taken a copy. */
	memset((u8 *)req.key, FILLER, req.key_len);
	return err;
}

/* Has the reference serve @req from flat buffers. Returns its result. */
static int ask_reference(struct rig *rig, struct test_request *req, u8 *output,
			 const u8 *input)
{
	struct scatterlist src, dst;

	sg_init_one(&src, input, LAYOUT_MAX_LEN);
	sg_init_one(&dst, output, LAYOUT_MAX_LEN);
	req->src = &src;
	req->dst = &dst;
	return rig->reference.call(&rig->reference, req);
}

static void script_key(struct script *script, const struct message *message)
{
	unsigned int half = message->key_len / 2;

	if (message->same_key_as) {
		memcpy(script->key, message->same_key_as->key,
		       message->key_len);
		memcpy(script->mac_key, message->same_key_as->mac_key,
		       message->mac_key_len);
	} else {
		random_fill(script->key, message->key_len);
		random_fill(script->mac_key, message->mac_key_len);
	}
	if (message->equal_key_halves)
		memcpy(script->key + half, script->key, half);
}

/*
 * Puts the IV's counter @blocks below a carry out of its low 32 bits. One of 128
 * bits carries out of 32, 64, 96 or all of them.
 */
static void set_counter(const struct algorithm *alg, u8 *iv,
			unsigned int blocks)
{
	u8 *counter = iv + alg->counter_offset;
	unsigned int width = sizeof(u32) * (1 + blocks % 4);
	__le32 little = cpu_to_le32(-blocks);
	__be32 big = cpu_to_be32(-blocks);

	if (alg->counter_is_be128) {
		u8 *end = counter + 128 / BITS_PER_BYTE;

		memset(end - width, 0xff, width);
		memcpy(end - sizeof(big), &big, sizeof(big));
	} else {
		memcpy(counter, &little, sizeof(little));
	}
}

/* Exported CBC with HMAC does, and authenc only if the associated data ends with it. */
static bool authenticates_iv(const struct subject *subject)
{
	return subject->alg->mac_key_size && !subject->ops;
}

/* Fills in a random encryption, but for its output. */
static int script_encryption(struct script *script, struct rig *rig,
			     const struct message *message)
{
	const struct algorithm *alg = rig->subject.alg;
	struct test_request *req = &script->req;

	req->may_sleep = message->may_sleep;
	req->key_len = message->key_len;
	req->mac_key_len = message->mac_key_len;
	req->tag_len = message->tag_len;
	req->assoc_len = message->assoc_len + alg->assoc_iv_size;
	req->len = alg->inline_key_size + message->text_len;
	script_key(script, message);
	random_fill(script->iv, MAX_IV_SIZE);
	if (message->blocks_to_wrap)
		set_counter(alg, script->iv, message->blocks_to_wrap);
	if (alg->nonce_sizes)
		script->iv[0] = ccm_complement(message->nonce_len);
	memcpy(script->final_iv, script->iv, MAX_IV_SIZE);

	script->input = rig->plain;
	script->input_len = req->assoc_len + req->len;
	script->output = rig->sealed;
	script->output_len = req->tag_len;
	if (transforms_text(alg))
		script->output_len += script->input_len;
	random_fill(rig->plain, script->input_len);
	if (authenticates_iv(&rig->subject))
		memcpy(rig->plain + req->assoc_len - alg->iv_size, script->iv,
		       alg->iv_size);
	memcpy(rig->sealed, rig->plain, req->assoc_len);
	return rig->reference.make_valid ?
		       rig->reference.make_valid(rig->plain) :
		       0;
}

/* The reference gives the output, and what becomes of the IV either way. */
static int script_answer(struct script *script, struct rig *rig)
{
	struct test_request req = request_for(&rig->reference, script);
	int err = ask_reference(rig, &req, rig->sealed, rig->plain);

	/* The kernel's CCM counts in the IV, and differently in each direction. */
	if (!rig->subject.keeps_iv && !rig->subject.alg->nonce_sizes)
		memcpy(script->final_iv, req.iv, MAX_IV_SIZE);
	return err;
}

static void script_reverse(struct script *script)
{
	swap(script->input, script->output);
	swap(script->input_len, script->output_len);
	script->req.decrypt = true;
	script->req.len = script->input_len - script->req.assoc_len;
}

/*
 * An exported function leaves zeroes, and a driver what the kernel's does. But CBC
 * with HMAC writes no text, though the kernel's authencesn leaves scratch work there.
 */
static int script_alter(struct script *script, struct rig *rig,
			const struct message *message)
{
	const struct algorithm *alg = rig->subject.alg;
	unsigned int unauthenticated = alg->assoc_iv_size;
	u8 *text = rig->plain + script->req.assoc_len;
	struct test_request req = request_for(&rig->reference, script);
	unsigned int position;

	position = random_below(script->input_len - unauthenticated);
	if (position >= message->assoc_len)
		position += unauthenticated;
	rig->sealed[position] ^= BIT(random_below(8));

	memset(text, 0, message->text_len);
	script->result = -EBADMSG;
	if (alg->mac_key_size) {
		script->unwritten = message->text_len;
		memcpy(script->final_iv, script->iv, MAX_IV_SIZE);
	}
	if (!rig->subject.ops)
		return 0;

	if (ask_reference(rig, &req, rig->plain, rig->sealed) != -EBADMSG) {
		pr_err("the reference does not refuse an altered message\n");
		return -EIO;
	}
	if (!alg->esn_size && memchr_inv(text, 0, script->unwritten)) {
		pr_err("the reference writes the text of an altered message\n");
		return -EIO;
	}
	return 0;
}

/* Takes the plaintext for a ciphertext, and gives it the right tag, if any. */
static int script_forced_decryption(struct script *script, struct rig *rig)
{
	struct test_request req = request_for(&rig->reference, script);
	unsigned int end = script->input_len;
	int err;

	script->req.decrypt = true;
	if (!req.tag_len)
		return 0;

	/* The MAC does not show where the associated data ends. */
	req.assoc_len = end;
	req.len = 0;
	err = ask_reference(rig, &req, rig->image, rig->plain);
	memcpy(rig->plain + end, rig->image + end, req.tag_len);
	script->req.len += req.tag_len;
	swap(script->input_len, script->output_len);
	return err;
}

/* As the kernel's does, a driver of CBC refuses one only after the whole blocks. */
static int script_partial_block(struct script *script, struct rig *rig)
{
	const struct message *message = &script->message;
	int err = 0;

	if (message->operation != ENCRYPT)
		err = script_forced_decryption(script, rig);
	script->unwritten = script->output_len - script->req.assoc_len -
			    whole_text_len(rig->subject.alg, message->text_len);
	script->result = -EINVAL;
	if (err || script_answer(script, rig) == -EINVAL)
		return err;
	pr_err("the reference does not refuse a partial block\n");
	return -EIO;
}

static bool must_be_refused(const struct algorithm *alg,
			    const struct message *message)
{
	return message->missing_assoc || message->missing_input ||
	       message->missing_in_src || message->missing_in_dst ||
	       message->text_len < alg->min_text_len ||
	       message->assoc_len < alg->esn_size ||
	       (alg->nonce_sizes &&
		!sizes_have(alg->nonce_sizes, message->nonce_len)) ||
	       (alg->assoc_lens &&
		!sizes_have(alg->assoc_lens, message->assoc_len));
}

/* A driver must refuse just as the kernel's own does. */
static int script_refusal(struct script *script, struct rig *rig,
			  const struct message *message)
{
	struct test_request req;

	script->req.assoc_len -= message->missing_assoc;
	script->req.len -= message->missing_input;
	script->input_len -= message->missing_assoc + message->missing_input;
	script->output = NULL;
	script->result = -EINVAL;
	if (!rig->subject.ops)
		return 0;

	/* The kernel's drivers would run off the end of the list. */
	if (message->missing_in_src || message->missing_in_dst) {
		script->input_len -= message->missing_in_src;
		script->output_len -= message->missing_in_dst;
		return 0;
	}

	/* The kernel's word for a driver that got only part of its key. */
	if (rig->subject.alg->inline_key_size)
		script->result = -ENOKEY;
	req = request_for(&rig->reference, script);
	if (ask_reference(rig, &req, rig->image, script->input) ==
	    script->result)
		return 0;
	pr_err("the reference does not refuse this with %d\n", script->result);
	return -EIO;
}

/* The interface for single blocks has no errors, so Weft gives zeroes. */
static int script_no_key(struct script *script, const struct algorithm *alg)
{
	if (script->message.operation != ENCRYPT)
		script_reverse(script);
	script->output = alg->type == TYPE_CIPHER ? page_address(ZERO_PAGE(0)) :
						    NULL;
	script->result = alg->type == TYPE_CIPHER ? 0 : -ENOKEY;
	return 0;
}

static int script_message(struct script *script, struct rig *rig,
			  const struct message *message)
{
	const struct algorithm *alg = rig->subject.alg;
	bool partial = whole_text_len(alg, message->text_len) !=
		       message->text_len;
	bool refused = must_be_refused(alg, message) ||
		       (partial && !rig->subject.ops);
	int err = script_encryption(script, rig, message);

	if (!err && message->without_key)
		return script_no_key(script, alg);
	if (!err && !message->same_key_as)
		err = set_key(&rig->reference, script) ?:
			      set_key(&rig->subject, script);
	script->copies_assoc = rig->subject.ops && alg->mac_key_size &&
			       !refused &&
			       (alg->esn_size || message->operation == ENCRYPT);
	if (!err && !refused && partial)
		return script_partial_block(script, rig);
	if (!err && !refused)
		err = script_answer(script, rig);
	if (err)
		return err;

	if (message->operation != ENCRYPT)
		script_reverse(script);
	if (refused)
		return script_refusal(script, rig, message);
	if (message->operation == DECRYPT_ALTERED)
		return script_alter(script, rig, message);
	return 0;
}

/* Makes the first @len bytes of the image what the source list starts with. */
static void image_input(struct rig *rig, const struct script *script,
			unsigned int len)
{
	memcpy(rig->image, script->input, script->input_len);
	memset(rig->image + script->input_len, FILLER, len - script->input_len);
}

/* Adds all that the request may write. */
static void image_output(struct rig *rig, const struct script *script)
{
	unsigned int skip = script->req.assoc_len;

	if (script->copies_assoc)
		memcpy(rig->image, script->input, skip);
	if (script->output)
		memcpy(rig->image + skip, script->output + skip,
		       script->output_len - skip - script->unwritten);
}

/* Returns what the subject did wrong, or NULL. */
static const char *perform(struct rig *rig, const struct script *script,
			   int *result)
{
	const struct message *message = &script->message;
	unsigned int src_len = script->input_len + message->slack;
	unsigned int dst_len = script->output_len + message->slack;
	struct test_request req = request_for(&rig->subject, script);

	if (message->placement != SEPARATE)
		src_len = max(src_len, dst_len);
	image_input(rig, script, src_len);
	req.src = layout_fill(rig->src, message->src_cut, rig->image, src_len);

	if (message->placement == SEPARATE) {
		memset(rig->image, FILLER, dst_len);
		req.dst = layout_fill(rig->dst, message->dst_cut, rig->image,
				      dst_len);
	} else if (message->placement == ALIASED) {
		req.dst = layout_alias(rig->dst, rig->src,
				       message->dst_cut.style != CUT_NOWHERE);
	} else {
		req.dst = req.src;
	}

	*result = rig->context->call(&rig->subject, &req);
	if (*result != script->result)
		return "wrong result";
	if (memcmp(req.iv, script->final_iv, checked_iv_len(&rig->subject)))
		return "the IV is not as the reference leaves it";

	image_output(rig, script);
	if (!layout_holds(message->placement == SEPARATE ? rig->dst : rig->src,
			  rig->image))
		return "wrong bytes in or around the destination";
	if (message->placement != SEPARATE)
		return NULL;

	image_input(rig, script, src_len);
	return layout_holds(rig->src, rig->image) ? NULL : "the source changed";
}

static void log_message(const struct message *message)
{
	static const char *const operations[] = { "encrypt", "decrypt",
						  "decrypt altered" };
	static const char *const placements[] = { "separate", "in place",
						  "aliased" };
	static const char *const cuts[] = { "nowhere", "once", "into bytes",
					    "short", "at random" };

	pr_err("%s, %s, %u bytes, %u associated, %u of slack, %u blocks to the wrap\n",
	       operations[message->operation], placements[message->placement],
	       message->text_len, message->assoc_len, message->slack,
	       message->blocks_to_wrap);
	pr_err("a key of %u bytes, a MAC key of %u, a tag of %u, a CCM nonce of %u\n",
	       message->key_len, message->mac_key_len, message->tag_len,
	       message->nonce_len);
	pr_err("source cut %s (%u), destination cut %s (%u)\n",
	       cuts[message->src_cut.style], message->src_cut.position,
	       cuts[message->dst_cut.style], message->dst_cut.position);
}

/* None and the longest are the likeliest to go wrong. */
static unsigned int random_hash_key_len(unsigned int longest)
{
	if (random_below(2))
		return random_below(2) * longest;
	return random_below(longest + 1);
}

/* Takes out what the subject cannot do, and picks what was left open. */
static void fit_message(struct message *message, const struct subject *subject)
{
	const struct algorithm *alg = subject->alg;

	/* A digest goes to a flat buffer of its own. */
	if (!transforms_text(alg)) {
		message->placement = SEPARATE;
		message->dst_cut.style = CUT_NOWHERE;
	}
	if (alg->fixed_len)
		message->text_len = alg->min_text_len;
	if (subject->flat) {
		message->src_cut.style = CUT_NOWHERE;
		message->dst_cut.style = CUT_NOWHERE;
	}
	if (authenticates_iv(subject))
		message->assoc_len =
			max(message->assoc_len, alg->esn_size + alg->iv_size);
	if (subject->usual_sizes_only) {
		message->tag_len = first_size(alg->tag_sizes);
		message->nonce_len = first_size(alg->nonce_sizes);
	}
	message->nonce_len = message->nonce_len ?:
						  random_size(alg->nonce_sizes);
	if (message->same_key_as) {
		message->mac_key_len =
			message->same_key_as->message.mac_key_len;
		message->key_len = message->same_key_as->message.key_len;
		message->tag_len = message->same_key_as->message.tag_len;
		return;
	}
	if (alg->max_key_len && !message->key_len)
		message->key_len = random_hash_key_len(alg->max_key_len);
	if (alg->mac_key_size && !message->mac_key_len)
		message->mac_key_len = random_below(2) ?
					       alg->mac_key_size :
					       random_hash_key_len(ANY_KEY_LEN);
	message->key_len = message->key_len ?: random_size(alg->key_sizes);
	message->tag_len = message->tag_len ?: random_size(alg->tag_sizes);
}

int message_prepare(struct script *script, struct rig *rig,
		    struct message message)
{
	int err;

	cond_resched();
	fit_message(&message, &rig->subject);
	*script = (struct script){ message };
	err = script_message(script, rig, &message);
	if (!err)
		return 0;
	pr_err("cannot prepare the message (%d)\n", err);
	log_message(&message);
	return -EIO;
}

int message_perform(const struct script *script, struct rig *rig)
{
	int result;
	const char *mistake = perform(rig, script, &result);

	if (!mistake)
		return 0;
	pr_err("%s: returned %d, expected %d\n", mistake, result,
	       script->result);
	log_message(&script->message);
	return -EIO;
}

int message_run(struct rig *rig, struct message message)
{
	struct script script;

	return message_prepare(&script, rig, message) ?:
		       message_perform(&script, rig);
}
