// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The kernel's allocator, for Merkle trees. */
#include <stdlib.h>

#include "protocol-platform.h"

void *kmalloc(size_t size, gfp_t flags)
{
	return flags & __GFP_ZERO ? calloc(1, size) : malloc(size);
}

void kfree(const void *memory)
{
	free((void *)memory);
}
