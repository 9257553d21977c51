/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef WEFT_GLUE_P256_H
#define WEFT_GLUE_P256_H

#include "p256/p256.h"

/* Returns 0, or -EAGAIN as weft_random_key() does. */
int weft_p256_random_key(u8 key[WEFT_P256_SCALAR_SIZE]);

#endif /* WEFT_GLUE_P256_H */
