/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Something that serves requests, and is held ready to be timed. */
#ifndef WEFT_CONTENDER_H
#define WEFT_CONTENDER_H

#include <linux/crypto.h>

#include "batch.h"

#define CONTENDER_MAX_KEY 128

struct contender {
	const struct contender_type *type;
	/* What was asked for. */
	char name[CRYPTO_MAX_ALG_NAME];
	u8 key[CONTENDER_MAX_KEY];
	unsigned int key_size, associated;

	/* The type's open() fills these in. */
	const char *driver;
	unsigned int tag;
	void *handle, *request;
	struct signatures *signatures;

	struct crypto_wait wait;
	struct scatterlist input, output;
	u8 iv[32] CRYPTO_MINALIGN_ATTR;
	/* For a digest, or for a public key and a shared secret. */
	u8 result[192] CRYPTO_MINALIGN_ATTR;
};

struct contender_type {
	const char *name;
	int (*open)(struct contender *contender);
	/* Returns once every message is done. */
	int (*serve)(struct contender *contender, struct batch *batch);
	/* Also after a failed open(), if that has set the handle. */
	void (*close)(struct contender *contender);
};

/* The crypto API's types. Such a list ends with an empty entry. */
extern const struct contender_type transform_types[];

#endif /* WEFT_CONTENDER_H */
