/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * A subject is something to test: a driver or a set of exported functions.
 * Every subject takes the same request, so every case runs on all of them.
 */
#ifndef WEFT_TEST_SUBJECT_H
#define WEFT_TEST_SUBJECT_H

#include <linux/scatterlist.h>
#include <linux/sizes.h>

#include "../catalogue/algorithm.h"
#include "random.h"
#include "room.h"

#define MAX_KEY_SIZE ANY_KEY_LEN
#define MAX_IV_SIZE 32
#define MAX_ASSOC_LEN (SZ_8K + MAX_IV_SIZE)
#define MAX_STATE_SIZE 1536

/* Laid out as in the crypto API: associated data, text, tag. */
struct test_request {
	bool decrypt;
	bool forbid_weak_keys;
	bool may_sleep;
	const u8 *key;
	unsigned int key_len;
	const u8 *mac_key; /* of CBC with HMAC */
	unsigned int mac_key_len;
	unsigned int tag_len; /* or the size of the digest */
	u8 *iv;
	struct scatterlist *src, *dst;
	unsigned int assoc_len;
	unsigned int len; /* of the input after that, with its tag if any */
};

struct subject;

/* Sleeps only if @req allows it. Returns 0 or a negative errno value. */
typedef int (*subject_call_t)(struct subject *subject,
			      struct test_request *req);

/* How to reach the drivers of one type. */
struct driver_ops {
	void *(*alloc_tfm)(const char *driver);
	void *(*alloc_request)(void *tfm); /* for kfree(), if it takes one */
	int (*set_key)(struct subject *subject, const struct test_request *req);
	subject_call_t call;
	void (*free_tfm)(void *tfm);
	size_t base; /* the offset of the struct crypto_tfm */
};

/* What a subject has room for. */
enum room_use {
	KEY,
	MAC_KEY,
	IV,
	ASSOC,
	STATE, /* an expanded key, a context or a descriptor */
	OTHER_STATE,
	ROOMS
};

/* It serves one request at a time. */
struct subject {
	const struct algorithm *alg;
	subject_call_t call;
	struct room rooms[ROOMS];

	bool flat; /* it takes lists of one segment only */

	/* For exported functions. */
	int variant;
	bool usual_sizes_only; /* of a tag and a nonce */
	bool keeps_iv; /* though the kernel's driver chains it */

	/* For references. */
	int (*make_valid)(u8 *text);

	/* For drivers. */
	const struct driver_ops *ops;
	void *tfm, *request;
	bool borrows_tfm;
};

/* After each of these three, subject_close() is due even if it fails. */
int subject_open(struct subject *subject, const struct algorithm *alg,
		 subject_call_t call);
int subject_open_driver(struct subject *subject, const struct algorithm *alg,
			const char *driver);
int subject_share(struct subject *subject, const struct subject *owner);

/* Puts the subject's rooms between unmapped pages. */
int subject_fence(struct subject *subject);

/*
 * Gives a driver the key and the tag size of @req, for the next requests.
 * May sleep. An exported function finds them in each request instead.
 */
int subject_set_key(struct subject *subject, const struct test_request *req);

/* Whether the crypto API holds that a driver has no key. */
bool subject_needs_key(const struct subject *subject);

void subject_close(struct subject *subject);

#endif
