/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Where the known answers of AES's modes find their inputs in the pattern. */
#ifndef WEFT_KNOWN_ANSWERS_AES_H
#define WEFT_KNOWN_ANSWERS_AES_H

#include <weft/aes.h>

/* Of the IV or nonce. */
#define IV_OFFSET 64

/* The key is at the start, and each size has its turn. */
static inline size_t key_size(size_t len)
{
	return WEFT_AES_128_KEY_SIZE + 8 * (len % 3);
}

#endif /* WEFT_KNOWN_ANSWERS_AES_H */
