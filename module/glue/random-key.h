/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef WEFT_RANDOM_KEY_H
#define WEFT_RANDOM_KEY_H

#include <linux/errno.h>
#include <linux/random.h>

/* Returns 0, or -EAGAIN while get_random_bytes() would be predictable. */
static inline int weft_random_key(u8 *key, size_t len)
{
	if (!rng_is_initialized())
		return -EAGAIN;
	get_random_bytes(key, len);
	return 0;
}

#endif /* WEFT_RANDOM_KEY_H */
