// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores that move or erase secret bytes. Their contracts are in cores.h. */
#include "memory/bytes.h"

void CORE(xor)(u8 *dst, const u8 *src, const u8 *pad, size_t len)
{
	xor_bytes(dst, src, pad, len);
}

void CORE(wipe)(void *secrets, size_t len)
{
	/* Aligning it would leave a gap just below the return address. */
	u8 stack[WEFT_WIPE_STACK_BYTES];

	for (size_t at = 0; at < len; at += WEFT_WIPE_UNIT)
		wipe_bytes((u8 *)secrets + at, WEFT_WIPE_UNIT);
	wipe_bytes(stack, sizeof(stack));
}
