/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What module/glue/random-key.h does, for user space. */
#ifndef WEFT_RANDOM_KEY_H
#define WEFT_RANDOM_KEY_H

#include <sys/random.h>

#include "platform.h"

/* Returns 0, or -EAGAIN if the kernel's generator is not seeded. */
static inline int weft_random_key(u8 *key, size_t len)
{
	return getrandom(key, len, GRND_NONBLOCK) == (ssize_t)len ? 0 : -EAGAIN;
}

#endif /* WEFT_RANDOM_KEY_H */
