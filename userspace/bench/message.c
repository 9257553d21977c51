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

void message_init(struct message *message, const struct bench_case *c,
		  size_t len)
{
	message->text = zalloc(len + TAG_SIZE, 1);
	for (size_t i = 0; i < len; i++)
		message->text[i] = random();
	for (int i = 0; i < 2; i++)
		message->jobs[i] = (struct job){
			.len = len,
			.tag = message->tags[i],
			.key = key,
			.key_len = c->times_key ? len : c->key_len,
			.ad = ad,
			.iv = iv,
		};
	if (c->opens)
		make_tags(message, c->operation - 1);
}

/* Points the jobs at a fresh copy of the text. */
void message_place(struct message *message, uint8_t *buffer)
{
	for (int i = 0; i < 2; i++)
		message->jobs[i].text = buffer;
	memcpy(buffer, message->text, message->jobs[0].len);
	memset(job_tag_out(&message->jobs[0]), 0, MAX_TAG_LEN);
}
