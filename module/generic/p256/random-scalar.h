/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* A new private key. The platform supplies random-key.h. */
#ifndef WEFT_P256_RANDOM_SCALAR_H
#define WEFT_P256_RANDOM_SCALAR_H

#include "p256/p256.h"
#include "random-key.h"

/* Returns 0, or -EAGAIN as weft_random_key() does. */
static inline int weft_p256_random_key(u8 key[WEFT_P256_SCALAR_SIZE])
{
	int err;

	do {
		err = weft_random_key(key, WEFT_P256_SCALAR_SIZE);
	} while (!err && weft_p256_check_scalar(key));
	return err;
}

#endif /* WEFT_P256_RANDOM_SCALAR_H */
