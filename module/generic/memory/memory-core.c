// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores that move or erase secret bytes. Their contracts are in cores.h. */
#include "memory/bytes.h"

void CORE(xor)(u8 *dst, const u8 *src, const u8 *pad, size_t len)
{
	xor_bytes(dst, src, pad, len);
}

void CORE(wipe)(void *secrets, size_t len)
{
	wipe_with_stack(secrets, len);
}
