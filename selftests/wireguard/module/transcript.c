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

struct message {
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

/* Random pieces of m->out, which may hold more than @len bytes. */
static struct scatterlist *cut(struct message *m, size_t len)
{
	unsigned int count = 1 + random_below(MAX_SEGMENTS);
	u8 *next = m->out,
	   *end = next + max_t(size_t, len + random_below(2), 1);
	struct scatterlist *sg = m->list;

	sg_init_table(sg, count);
	for (; --count && end - next > 1; next += sg++->length)
		sg_set_buf(sg, next, 1 + random_below(end - next - 1));
	sg_set_buf(sg, next, end - next);
	sg_mark_end(sg);
	return m->list;
}

/* Fills m->out, and returns where the input is: there too, or apart. */
static const u8 *place(struct message *m, const u8 *input)
{
	size_t room = m->len + 2 * TAG_SIZE;

	if (m->form == SCATTERED || random_below(2))
		return memcpy(m->out, input, room);
	memset(m->out, 0xa5, room);
	return input;
}

static void record(const struct message *m)
{
	digest = jhash(m->out, m->len + 2 * TAG_SIZE, digest);
}

static bool seal(struct message *m)
{
	const u8 *src = place(m, m->plain), *ad = m->ad_len ? m->in.ad : NULL;

	if (m->form == SCATTERED)
		return chacha20poly1305_encrypt_sg_inplace(
			cut(m, m->len + TAG_SIZE), m->len, ad, m->ad_len,
			m->in.nonce, m->in.key);
	if (m->form == EXTENDED)
		xchacha20poly1305_encrypt(m->out, src, m->len, ad, m->ad_len,
					  m->in.long_nonce, m->in.key);
	else
		chacha20poly1305_encrypt(m->out, src, m->len, ad, m->ad_len,
					 m->in.nonce, m->in.key);
	return true;
}

static bool open(struct message *m, const u8 *input, size_t len)
{
	const u8 *src = place(m, input), *ad = m->ad_len ? m->in.ad : NULL;

	if (m->form == SCATTERED)
		return chacha20poly1305_decrypt_sg_inplace(cut(m, len), len, ad,
							   m->ad_len,
							   m->in.nonce,
							   m->in.key);
	if (m->form == EXTENDED)
		return xchacha20poly1305_decrypt(m->out, src, len, ad,
						 m->ad_len, m->in.long_nonce,
						 m->in.key);
	return chacha20poly1305_decrypt(m->out, src, len, ad, m->ad_len,
					m->in.nonce, m->in.key);
}

static bool seal_and_open(struct message *m)
{
	size_t sealed_len = m->len + TAG_SIZE;

	if (!seal(m))
		return false;
	record(m);
	memcpy(m->sealed, m->out, sealed_len + TAG_SIZE);

	if (!open(m, m->sealed, sealed_len) || memcmp(m->out, m->plain, m->len))
		return false;
	record(m);

	if (open(m, m->sealed, random_below(TAG_SIZE)))
		return false;
	record(m);

	m->sealed[random_below(sealed_len)] ^= BIT(random_below(8));
	if (open(m, m->sealed, sealed_len))
		return false;
	/* The one difference: what is left of a forgery's text in a list. */
	if (m->form == SCATTERED)
		memset(m->out, 0, m->len);
	record(m);
	return true;
}

static int __init transcript_init(void)
{
	struct message *m = kzalloc(sizeof(*m), GFP_KERNEL);
	bool ok = true;

	if (!m)
		return -ENOMEM;
	prandom_seed_state(&test_random, 1);

	for (int i = 0; ok && i < ROUNDS * NR_FORMS; i++) {
		int round = i / NR_FORMS;

		m->form = i % NR_FORMS;
		m->len = round < SWEEP ? round : random_length(LENGTH_BITS);
		m->ad_len = random_length(ilog2(sizeof(m->in.ad)));
		random_fill(&m->in, sizeof(m->in));
		random_fill(m->plain, m->len);

		/* As network code may call it. */
		if (round % 2)
			local_bh_disable();
		ok = seal_and_open(m);
		if (round % 2)
			local_bh_enable();
	}
	if (!ok)
		pr_err("wrong verdict: form %d, %zu bytes, %zu associated\n",
		       m->form, m->len, m->ad_len);
	kfree(m);
	return ok ? 0 : -EIO;
}

static void __exit transcript_exit(void)
{
}

module_init(transcript_init);
module_exit(transcript_exit);

MODULE_DESCRIPTION("Sums up the behaviour of libchacha20poly1305");
MODULE_LICENSE("Dual MIT/GPL");
