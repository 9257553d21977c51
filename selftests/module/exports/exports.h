/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Subjects that go through the functions in include/weft/. */
#ifndef WEFT_TEST_EXPORTS_H
#define WEFT_TEST_EXPORTS_H

#include <weft/hash.h>

#include "context.h"
#include "tables.h"

enum export_form {
	FLAT,
	SG,
	AGILE_FLAT, /* by <weft/aead.h> */
	AGILE_SG
};

/* A way to an algorithm, named ALGORITHM-flat, -sg, -agile_flat or -agile_sg. */
struct export_row {
	const char *algorithm;
	enum export_form form;
	subject_call_t call;
	int variant;
	bool keeps_iv; /* though the kernel's driver chains it */
	bool is_composite; /* see composites.c */
};

extern const struct export_row export_row_table[];

/* Makes @subject the row of this name. subject_close() is due in any case. */
int subject_open_export(struct subject *subject, const char *name);

/* Writes the rows' names to a sysfs buffer, and returns their length. */
int list_exports(char *buffer, bool composites);

/* Fails, and says why, if an algorithm of the catalogue has no subject. */
int check_catalogue_is_covered(void);

/* Copies the first @len bytes of a list. */
void gather(u8 *buffer, struct scatterlist *sg, size_t len);

/* An AEAD request as the *_sg functions take it. */
struct aead_parts {
	u8 *assoc; /* in the subject's room */
	struct scatterlist *src, *dst; /* from the text on */
	struct scatterlist heads[2][2];
};

void split_aead_request(struct aead_parts *parts, struct subject *subject,
			const struct test_request *req);

/* An AEAD's nonce, which for CCM is only a part of the request's IV. */
const u8 *nonce_of(struct subject *subject, const struct test_request *req,
		   size_t *len);

/* Gives every exported function each kind of bad argument. */
int test_export_errors(void);
int test_agile_errors(void);

/* Of every hash, HMAC and HKDF, and of Gimli. */
int test_known_answers(const struct context *context);

/* Compares weft_hash_many() with one message at a time. */
int test_batches(const struct context *context);

int test_curves(const struct context *context);

/* That no key is generated. The kernel's random generator must be unseeded. */
int test_unseeded(void);

extern bool legacy_hashes;

/* The first is WEFT_SHA224. */
static inline enum weft_hash_algorithm last_hash(void)
{
	return legacy_hashes ? WEFT_SHA1 : WEFT_BLAKE2B;
}

static inline bool is_shake(enum weft_hash_algorithm hash)
{
	return hash == WEFT_SHAKE128 || hash == WEFT_SHAKE256;
}

#endif
