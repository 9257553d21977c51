/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the agile layer asks of a caller, and what holds in its loops. */
#ifndef WEFT_PROOF_INVARIANTS_H
#define WEFT_PROOF_INVARIANTS_H

#include "hashes.h"

#include "hash/hmac.h"
#include "hash/many.h"

/* Any algorithm, with any tier and length of digest that it takes. */
struct weft_hasher any_hasher(void);

/* It has just the room that its algorithm takes. */
void *any_state(const struct weft_hasher *hasher);
void *any_started_state(const struct weft_hasher *hasher);
bool is_started(const struct weft_hasher *hasher, const void *state);

/* clang-format off */

/* HKDF's blocks. */
#define LOOP_hmac_1                                                            \
	__CPROVER_assigns(n, out, len, state, __CPROVER_object_whole(block),   \
		__CPROVER_object_whole(output))                                \
	WALKS(out, len)                                                        \
	__CPROVER_decreases(len)

/* One message at a time. */
#define LOOP_many_1                                                            \
	__CPROVER_assigns(i, state, __CPROVER_object_whole(output))            \
	invariant(i <= batch->count)                                           \
	__CPROVER_decreases(batch->count - i)

/* The tiers are few. */
#define LOOP_many_2

/* clang-format on */

#endif /* WEFT_PROOF_INVARIANTS_H */
