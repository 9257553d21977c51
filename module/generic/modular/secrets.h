/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* How the curves' operations keep their secrets. */
#ifndef WEFT_SECRETS_H
#define WEFT_SECRETS_H

#include "dispatch/simd.h"

/*
 * Returns @verdict, which depends on a secret but may be known. No other such
 * value is branched on. It is a call so that the checks can see it.
 */
bool weft_reveal(bool verdict);

/*
 * The most stack that an operation on secrets may use. Signing hashes, too.
 * Agreement must leave room for the protocols that are built on it.
 */
enum weft_curve_stack {
	WEFT_AGREEMENT_STACK = WEFT_AGREEMENT_STACK_BYTES,
	WEFT_SIGNING_STACK = WEFT_SIGNING_STACK_BYTES,
	WEFT_P384_STACK = WEFT_P384_STACK_BYTES, /* for either */
};

void weft_wipe_curve_stack(enum weft_curve_stack bytes);

/* Returns the int result of @call, which is noinline, and wipes its frames. */
#define call_and_wipe(bytes, call)            \
	({                                    \
		int _err = (call);            \
                                              \
		weft_wipe_curve_stack(bytes); \
		_err;                         \
	})

#endif /* WEFT_SECRETS_H */
