/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the tests of ECDH and of ECDSA share. */
#ifndef UNIT_NIST_FAMILY_H
#define UNIT_NIST_FAMILY_H

#include "call.h"
#include "edges.h"
#include "examples.h"
#include "nist/cores.h"
#include "nist_examples.h"
#include "oracles/nist.h"
#include "template/tests.h"
#include "template/vector_files.h"

extern const struct operation derive_point, ecdsa_sign, ecdsa_verify;

/* Makes the private key of @call, its first input, a random one over n. */
void spoil_private_key(struct call *call);

/* The first point whose x is @from or after it, in steps of @step. */
struct point point_near(number from, int step);

static inline number x_of(struct point point)
{
	return num_from_be(point.bytes);
}

static inline number record_number(const json_t *record, const char *name)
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
