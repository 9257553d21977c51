// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The wipe that does not lower the clock. Its contract is in cores.h. */
#define VEC_USEFUL_BYTES 32
#include "memory/bytes.h"

void CORE(wipe_256bit)(void *secrets, size_t len)
{
	wipe_with_stack(secrets, len);
}
