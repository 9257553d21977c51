/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the agile layer asks of a caller, and what holds in its loop. */
#ifndef WEFT_PROOF_INVARIANTS_H
#define WEFT_PROOF_INVARIANTS_H

#include "hashes.h"

#include "hash/hmac.h"

/* Any algorithm, with any tier and length of digest that it takes. */
struct weft_hasher any_hasher(void);

/* It has just the room that its algorithm takes. */
void *any_state(const struct weft_hasher *hasher);
void *any_started_state(const struct weft_hasher *hasher);
bool is_started(const struct weft_hasher *hasher, const void *state);

/* clang-format off */

/* HKDF's blocks. */
#define LOOP_hmac_1                                                            \
	__CPROVER_assigns(n, out, len, state, __CPROVER_object_whole(output))  \
	WALKS(out, len)                                                        \
	invariant(n <= 1 || offset_of(out) >= hasher->digest_len)              \
	__CPROVER_decreases(len)

/* clang-format on */

#endif /* WEFT_PROOF_INVARIANTS_H */
