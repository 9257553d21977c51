// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "message.h"

static _Alignas(64) const uint8_t key[MAX_KEY_LEN] =
	"in constant time, any key does, if its halves differ";
static _Alignas(64) const uint8_t iv[IV_SIZE] =
	"\0\0\0\0\0\0\0\0and so will any nonce";
static _Alignas(64) const uint8_t ad[AD_SIZE] = "a packet header";
static _Alignas(64) struct batch batch;
static _Alignas(64) uint8_t opened[MAX_LEN];

void *zalloc(size_t count, size_t size)
{
	void *p = calloc(count, size);

	if (!p)
		err(1, "calloc");
	return p;
}

const uint8_t *message_key(void)
{
	return key;
}

/* Sealing twice restores the text, and gives the tags of both its states. */
static void make_tags(struct message *message, enum operation seal)
{
	const struct entry_point *entry = find_entry_point(&weft, seal);

	set_key_for(entry, message->jobs);
	for (int i = 1; i >= 0; i--) {
		struct job *job = &message->jobs[i];

		job->text = message->text;
		entry->run(job);
		memcpy(message->tags[i], job_tag_out(job), TAG_SIZE);
	}
}

static void seal_once(struct message *message, enum operation seal)
{
	const struct entry_point *entry = find_entry_point(&weft, seal);
	struct job *job = message->jobs;

	set_key_for(entry, job);
	job->text = message->text;
	entry->run(job);
	for (int i = 0; i < 2; i++)
		memcpy(message->tags[i], job_tag_out(job), TAG_SIZE);
}

/* Runs Weft's generic tier on the text, and keeps @len bytes of the result. */
static bool compute(enum operation operation, struct job job, uint8_t *result,
		    size_t len)
{
	const struct entry_point *entry = find_entry_point(&weft, operation);

	use_tier(operation, tier_named("generic"));
	if (!set_key_for(entry, &job) || !entry->run(&job))
		return false;
	if (result)
		memcpy(result, job_tag_out(&job), len);
	return true;
}

static enum operation keygen_for(enum operation operation)
{
	if (operation >= OP_P384_KEYGEN)
		return OP_P384_KEYGEN;
	if (operation >= OP_P256_KEYGEN)
		return OP_P256_KEYGEN;
	return operation >= OP_ED25519_KEYGEN ? OP_ED25519_KEYGEN :
						OP_X25519_KEYGEN;
}

static bool make_party(struct party *party, const struct bench_case *c,
		       struct job job)
{
	uint8_t private_key[P384_LEN];

	for (size_t i = 0; i < sizeof(private_key); i++)
		private_key[i] = random();
	job.key = private_key;
	return compute(keygen_for(c->operation), job, party->public_key,
		       sizeof(party->public_key)) &&
	       (!verifies(c) || compute(c->operation - 1, job, party->signature,
					sizeof(party->signature)));
}

static void make_parties(struct message *message, const struct bench_case *c)
{
	struct job job = message->jobs[0];
	bool ok;

	job.text = message->text;
	ok = compute(c->key_len > DIGEST_LEN ? OP_SHA512 : OP_SHA256, job,
		     message->digest, c->key_len);
	for (int round = 0; round < ROUNDS; round++)
		for (int i = 0; i < 2; i++)
			ok &= make_party(&message->parties[round][i], c, job);
	if (!ok)
		errx(1, "Weft fails to make the inputs of %s", c->name);
	message_choose_parties(message, 0);
}

void message_choose_parties(struct message *message, int round)
{
	for (int i = 0; i < 2; i++) {
		const struct party *party = &message->parties[round][i];

		message->jobs[i].public_key = party->public_key;
		message->jobs[i].tag = party->signature;
	}
}

bool message_is_signed(const struct message *message,
		       const struct bench_case *c, const uint8_t *signature)
{
	uint8_t public_key[MAX_POINT_LEN];
	struct job job = message->jobs[0];

	job.text = message->text;
	job.public_key = public_key;
	job.tag = signature;
	return compute(keygen_for(c->operation), job, public_key,
		       sizeof(public_key)) &&
	       compute(c->operation + 1, job, NULL, 0);
}

void message_init(struct message *message, const struct bench_case *c,
		  size_t len)
{
	message->text = zalloc(len + MAX_TAG_LEN, 1);
	for (size_t i = 0; i < len; i++)
		message->text[i] = random();
	for (int i = 0; i < 2; i++)
		message->jobs[i] = (struct job){
			.len = len,
			.opened = opens_apart(c) ? opened : NULL,
			.tag = message->tags[i],
			.key = key,
			.key_len = c->times_key ? len : c->key_len,
			.ad = ad,
			.iv = iv,
			.digest = message->digest,
			.batch = c->batched ? &batch : NULL,
		};
	if (opens_apart(c))
		seal_once(message, c->operation - 1);
	else if (c->opens)
		make_tags(message, c->operation - 1);
	if (is_curve(c))
		make_parties(message, c);
}

/* The text comes first, and the others differ from it, as a file's blocks do. */
static void fill_batch(const uint8_t *text, size_t len)
{
	static _Alignas(64) uint8_t texts[BATCH * MAX_LEN];

	for (int i = 0; i < BATCH; i++) {
		batch.messages[i] = memcpy(texts + i * len, text, len);
		texts[i * len] ^= i;
	}
	memset(batch.digests, 0, sizeof(batch.digests));
}

/* Points the jobs at a fresh copy of the text. */
void message_place(struct message *message, uint8_t *buffer)
{
	for (int i = 0; i < 2; i++)
		message->jobs[i].text = buffer;
	memcpy(buffer, message->text, message->jobs[0].len);
	memset(job_tag_out(&message->jobs[0]), 0, MAX_TAG_LEN);
	if (message->jobs[0].opened)
		memset(opened, 0, message->jobs[0].len);
	if (message->jobs[0].batch)
		fill_batch(message->text, message->jobs[0].len);
}
