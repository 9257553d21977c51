// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The kernel's functions on bytes that the C library lacks. */
#include "protocol-platform.h"

unsigned long __crypto_memneq(const void *a, const void *b, size_t len)
{
	unsigned long difference = 0;

	while (len--) {
		difference |= ((const u8 *)a)[len] ^ ((const u8 *)b)[len];
		OPTIMIZER_HIDE_VAR(difference);
	}
	return difference;
}

const u8 *memchr_inv(const u8 *bytes, int value, size_t len)
{
	for (; len; bytes++, len--)
		if (*bytes != (u8)value)
			return bytes;
	return NULL;
}
