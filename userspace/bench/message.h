/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The input of a case, the same for every contender. */
#ifndef BENCH_MESSAGE_H
#define BENCH_MESSAGE_H

#include "cases.h"

#define MAX_LEN (1 << 20)

/* Pairs of parties. */
#define ROUNDS 8

/* The other side of a curve's operation. */
struct party {
	uint8_t public_key[MAX_POINT_LEN];
	uint8_t signature[MAX_POINT_LEN];
};

/*
 * Running jobs[0] and then jobs[1] on a copy of the text leaves the copy as it
 * was. So opening in place can go on for ever, with a valid tag each time.
 */
struct message {
	uint8_t *text;
	uint8_t tags[2][TAG_SIZE];
	struct job jobs[2];
	/* These are for the curves. */
	uint8_t digest[P384_LEN];
	struct party parties[ROUNDS][2];
};

const uint8_t *message_key(void);
void message_init(struct message *message, const struct bench_case *c,
		  size_t len);
void message_place(struct message *message, uint8_t *buffer);
void message_choose_parties(struct message *message, int round);
/* Whether Weft accepts @signature as ECDSA of the text, by the key. */
bool message_is_signed(const struct message *message,
		       const struct bench_case *c, const uint8_t *signature);

void *zalloc(size_t count, size_t size);

#endif
