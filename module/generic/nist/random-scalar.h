/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* A new private key. The platform supplies random-key.h. */
#ifndef WEFT_NIST_RANDOM_SCALAR_H
#define WEFT_NIST_RANDOM_SCALAR_H

#include "nist/cores.h"
#include "random-key.h"

/* Returns 0, or -EAGAIN as weft_random_key() does. */
static inline int curve_random_key(u8 key[SCALAR_SIZE])
{
	int err;

	do {
		err = weft_random_key(key, SCALAR_SIZE);
	} while (!err && CURVE(check_scalar)(key));
	return err;
}

#endif /* WEFT_NIST_RANDOM_SCALAR_H */
