/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * What no input can bring about. The linker sends some of the modes' calls
 * through here, and they pass unchanged while all of this is zero.
 */
#ifndef UNIT_INTERCEPT_H
#define UNIT_INTERCEPT_H

#include "platform.h"

#define WITH_PREFIX(prefix, function) prefix##function
#define REAL(function) WITH_PREFIX(__real_, function)
#define WRAPPED(function) WITH_PREFIX(__wrap_, function)

/* Each wrapper ends in a tail call, and so adds no frame. */
#define INTERCEPTED(function) typeof(function) REAL(function), WRAPPED(function)

struct faults {
	/* The inversion of this number, from 1, gives a wrong result. */
	unsigned int wrong_inverse;
	/* So many nonces are drawn, but then replaced by @nonce. */
	unsigned int replaced_nonces;
	const void *nonce; /* a number of the curve's width */
	bool no_wipe;
};

extern struct intercept {
	struct faults faults;
	unsigned int inversions, wipes;
	/* The stack pointer of the last wipe's caller, and its size. */
	const u8 *wiped_below;
	size_t wiped_bytes;
} intercept;

#endif
