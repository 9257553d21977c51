/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the tests of ECDH and of ECDSA share. */
#ifndef UNIT_P256_FAMILY_H
#define UNIT_P256_FAMILY_H

#include "call.h"
#include "edges.h"
#include "examples.h"
#include "oracles/p256.h"
#include "p256/p256.h"
#include "template/tests.h"
#include "template/vector_files.h"

#define SCALAR_SIZE WEFT_P256_SCALAR_SIZE
#define POINT_SIZE WEFT_P256_POINT_SIZE

extern const struct operation p256_derive_point, ecdsa_sign, ecdsa_verify;

/* Makes the private key of @call, its first input, a random one over n. */
void spoil_private_key(struct call *call);

/* The first point whose x is @from or after it, in steps of @step. */
struct point point_near(u256 from, int step);

static inline u256 x_of(struct point point)
{
	return num_from_be(point.bytes);
}

static inline u256 record_number(const json_t *record, const char *name)
{
	return num_from_hex(json_text(record, name));
}

static inline struct point record_point(const json_t *record, const char *x,
					const char *y)
{
	return point_of(record_number(record, x), record_number(record, y));
}

static inline bool record_passes(const json_t *record)
{
	return !strcmp(json_text(record, "Result"), "P");
}

#endif
