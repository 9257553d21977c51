/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * A subject is something to test: a driver or a set of exported functions.
 * Every subject takes the same request, so every case runs on all of them.
 */
#ifndef WEFT_TEST_SUBJECT_H
#define WEFT_TEST_SUBJECT_H

#include <linux/scatterlist.h>
#include <linux/sizes.h>

#define MAX_KEY_SIZE 64
#define MAX_IV_SIZE 32
#define MAX_ASSOC_LEN (SZ_8K + MAX_IV_SIZE)

enum algorithm_type {
	SKCIPHER,
	HASH,
	AEAD
};

/* Laid out as in the crypto API: associated data, text, tag. */
struct test_request {
	bool decrypt;
	u8 key[MAX_KEY_SIZE];
	u8 iv[MAX_IV_SIZE];
	struct scatterlist *src, *dst;
	unsigned int assoc_len;
	unsigned int len; /* of the input after that, with its tag if any */
};

struct subject;

/* Serves a request without sleeping. Returns 0 or a negative errno value. */
typedef int (*subject_call_t)(struct subject *subject,
			      struct test_request *req);

struct algorithm {
	const char *name; /* as it starts the names of Weft's drivers */
	enum algorithm_type type;
	unsigned int key_size, iv_size;
	unsigned int tag_size; /* or the size of the digest */
	unsigned int inline_key_size; /* a key that starts the data */
	unsigned int assoc_iv_size; /* an IV that ends the associated data */
	unsigned int counter_step; /* bytes of text for each count, if any */
	unsigned int counter_offset; /* of a 32-bit little-endian one in the IV */

	/* Where right answers come from: library code, or else a driver. */
	subject_call_t reference_call;
	const char *reference_driver;
};

struct subject {
	const struct algorithm *alg;
	subject_call_t call;

	/* For exported functions. */
	bool flat; /* it takes lists of one segment only */
	int variant;

	/* For drivers. */
	const struct driver_ops *ops;
	void *tfm, *request;
};

const struct algorithm *algorithm_find(const char *name, size_t len);

/* Opens a driver of @alg. subject_close() is due even if this fails. */
int subject_open_driver(struct subject *subject, const struct algorithm *alg,
			const char *driver);

/* Sets the key of the requests that follow. May sleep. */
int subject_set_key(struct subject *subject, const u8 *key);

void subject_close(struct subject *subject);

enum export_form {
	FLAT,
	SG
};

/* A way to an algorithm through include/weft/, named ALGORITHM-flat or -sg. */
struct export_row {
	const char *algorithm;
	enum export_form form;
	subject_call_t call;
	int variant;
};

/* Ends with an empty row. */
extern const struct export_row exports[];

/* Gives every exported function each kind of bad argument. */
int test_export_errors(void);

#endif
