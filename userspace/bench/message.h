/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The input of a case, the same for every contender. */
#ifndef BENCH_MESSAGE_H
#define BENCH_MESSAGE_H

#include "cases.h"

#define MAX_LEN (1 << 20)

/*
 * Running jobs[0] and then jobs[1] on a copy of the text leaves the copy as it
 * was. So opening in place can go on for ever, with a valid tag each time.
 */
struct message {
	uint8_t *text;
	uint8_t tags[2][TAG_SIZE];
	struct job jobs[2];
};

const uint8_t *message_key(void);
void message_init(struct message *message, const struct bench_case *c,
		  size_t len);
void message_place(struct message *message, uint8_t *buffer);

void *zalloc(size_t count, size_t size);

#endif
