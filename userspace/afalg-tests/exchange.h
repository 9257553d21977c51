/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * One random request and the reply that it must get, as two message headers
 * that either system calls or io_uring can carry.
 */
#ifndef AFALG_EXCHANGE_H
#define AFALG_EXCHANGE_H

#include "alg_socket.h"
#include "scatter.h"

/* The driver under test, with a random key. Each test gets one as its state. */
struct transform {
	const struct algorithm *alg;
	const char *driver;
	struct key key;
	int fd;
};

enum operation {
	ENCRYPT, /* or hash */
	DECRYPT,
	DECRYPT_ALTERED, /* an AEAD message with one bit flipped */
};

/* A length that the algorithm does not allow stands for one that it does. */
struct shape {
	enum operation operation;
	size_t text_len; /* not counting an inline key */
	size_t assoc_len; /* authenticated bytes only */
	size_t altered_byte; /* among associated data, text and tag; it wraps */
};

struct exchange {
	struct shape shape;
	struct msghdr request, reply;
	ssize_t request_len;

	/* The rest is private. */
	union alg_control control;
	struct scatter input, output;
	struct iovec spare_room;
	uint8_t *expected;
	ssize_t expected_result;
	bool ignores_output;
};

/* Any operation that @alg has, on a message of @text_len bytes. */
struct shape random_shape(const struct algorithm *alg, size_t text_len);

void exchange_init(struct exchange *exchange, const struct transform *transform,
		   struct shape wanted);

/* Checks the reply, given the result of receiving it, and frees the buffers. */
void exchange_finish(struct exchange *exchange, ssize_t result);

/* All of an exchange, by system calls on the request socket @fd. */
void exchange_run(int fd, const struct transform *transform,
		  struct shape shape);

#endif
