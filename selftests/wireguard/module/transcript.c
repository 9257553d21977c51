// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Makes a fixed series of calls to whichever libchacha20poly1305 is loaded. The
 * parameter "digest" sums up all that they returned and wrote, so it must be
 * the same for the stand-in as for the kernel's. The load fails if a message
 * does not open, or a forged one does.
 */

#include <crypto/chacha20poly1305.h>
#include <linux/bottom_half.h>
#include <linux/jhash.h>
#include <linux/module.h>
#include <linux/slab.h>

#include "random.h"

#define TAG_SIZE CHACHA20POLY1305_AUTHTAG_SIZE
#define MAX_SEGMENTS 8
#define ROUNDS 600
/* The first rounds take every length in turn. */
#define SWEEP 200
#define LENGTH_BITS 13
/* A message, its tag, and bytes that must stay as they are. */
#define ROOM (BIT(LENGTH_BITS) + 2 * TAG_SIZE)

struct rnd_state test_random;

static unsigned int digest;
module_param(digest, uint, 0444);
MODULE_PARM_DESC(digest, "Of all the results");

enum form {
	FLAT,
	EXTENDED,
	SCATTERED,
	NR_FORMS
};

struct trial {
	enum form form;
	size_t len, ad_len;
	struct {
		u64 nonce;
		u8 long_nonce[XCHACHA20POLY1305_NONCE_SIZE];
		u8 key[CHACHA20POLY1305_KEY_SIZE];
		u8 ad[1024];
	} in;
	struct scatterlist list[MAX_SEGMENTS];
	u8 plain[ROOM], sealed[ROOM], out[ROOM];
};

/* Random pieces of t->out, which may hold more than @len bytes. */
static struct scatterlist *cut(struct trial *t, size_t len)
{
	unsigned int count = 1 + random_below(MAX_SEGMENTS);
	u8 *next = t->out,
	   *end = next + max_t(size_t, len + random_below(2), 1);
	struct scatterlist *sg = t->list;

	sg_init_table(sg, count);
	for (; --count && end - next > 1; next += sg++->length)
		sg_set_buf(sg, next, 1 + random_below(end - next - 1));
	sg_set_buf(sg, next, end - next);
	sg_mark_end(sg);
	return t->list;
}

/* Fills t->out, and returns where the input is: there too, or apart. */
static const u8 *place(struct trial *t, const u8 *input)
{
	size_t room = t->len + 2 * TAG_SIZE;

	if (t->form == SCATTERED || random_below(2))
		return memcpy(t->out, input, room);
	memset(t->out, 0xa5, room);
	return input;
}

static void record(const struct trial *t)
{
	digest = jhash(t->out, t->len + 2 * TAG_SIZE, digest);
}

static bool seal(struct trial *t)
{
	const u8 *src = place(t, t->plain), *ad = t->ad_len ? t->in.ad : NULL;

	if (t->form == SCATTERED)
		return chacha20poly1305_encrypt_sg_inplace(
			cut(t, t->len + TAG_SIZE), t->len, ad, t->ad_len,
			t->in.nonce, t->in.key);
	if (t->form == EXTENDED)
		xchacha20poly1305_encrypt(t->out, src, t->len, ad, t->ad_len,
					  t->in.long_nonce, t->in.key);
	else
		chacha20poly1305_encrypt(t->out, src, t->len, ad, t->ad_len,
					 t->in.nonce, t->in.key);
	return true;
}

static bool open(struct trial *t, const u8 *input, size_t len)
{
	const u8 *src = place(t, input), *ad = t->ad_len ? t->in.ad : NULL;

	if (t->form == SCATTERED)
		return chacha20poly1305_decrypt_sg_inplace(cut(t, len), len, ad,
							   t->ad_len,
							   t->in.nonce,
							   t->in.key);
	if (t->form == EXTENDED)
		return xchacha20poly1305_decrypt(t->out, src, len, ad,
						 t->ad_len, t->in.long_nonce,
						 t->in.key);
	return chacha20poly1305_decrypt(t->out, src, len, ad, t->ad_len,
					t->in.nonce, t->in.key);
}

static bool run_trial(struct trial *t)
{
	size_t sealed_len = t->len + TAG_SIZE;

	if (!seal(t))
		return false;
	record(t);
	memcpy(t->sealed, t->out, sealed_len + TAG_SIZE);

	if (!open(t, t->sealed, sealed_len) || memcmp(t->out, t->plain, t->len))
		return false;
	record(t);

	if (open(t, t->sealed, random_below(TAG_SIZE)))
		return false;
	record(t);

	t->sealed[random_below(sealed_len)] ^= BIT(random_below(8));
	if (open(t, t->sealed, sealed_len))
		return false;
	/* The one difference: what is left of a forgery's text in a list. */
	if (t->form == SCATTERED)
		memset(t->out, 0, t->len);
	record(t);
	return true;
}

static int __init transcript_init(void)
{
	struct trial *t = kzalloc(sizeof(*t), GFP_KERNEL);
	bool ok = true;

	if (!t)
		return -ENOMEM;
	prandom_seed_state(&test_random, 1);

	for (int i = 0; ok && i < ROUNDS * NR_FORMS; i++) {
		int round = i / NR_FORMS;

		t->form = i % NR_FORMS;
		t->len = round < SWEEP ? round : random_length(LENGTH_BITS);
		t->ad_len = random_length(ilog2(sizeof(t->in.ad)));
		random_fill(&t->in, sizeof(t->in));
		random_fill(t->plain, t->len);

		/* As network code may call it. */
		if (round % 2)
			local_bh_disable();
		ok = run_trial(t);
		if (round % 2)
			local_bh_enable();
	}
	if (!ok)
		pr_err("wrong verdict: form %d, %zu bytes, %zu associated\n",
		       t->form, t->len, t->ad_len);
	kfree(t);
	return ok ? 0 : -EIO;
}

static void __exit transcript_exit(void)
{
}

module_init(transcript_init);
module_exit(transcript_exit);

MODULE_DESCRIPTION("Sums up the behaviour of libchacha20poly1305");
MODULE_LICENSE("Dual MIT/GPL");
