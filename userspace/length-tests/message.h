/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Buffers of over 4 GiB that take a few MiB of memory. */
#ifndef LENGTH_MESSAGE_H
#define LENGTH_MESSAGE_H

#include "exports.h"
#include "scatterlist.h"

/* The body is one chunk, mapped again and again. The tail is its own. */
#define CHUNK (1UL << 18)
#define BODY (1UL << 32)
#define TAIL 5008
#define LEN (BODY + TAIL)

struct message {
	u8 *bytes; /* with room for a tag */
	u8 *tail;
	struct scatterlist list[3]; /* of which one is over 2 GiB */
};

/* It holds zeroes. */
struct message message_map(void);

#endif
