/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The core for one message, in the way that suits the tier. */
#define VEC_USEFUL_BYTES 32
#include "vector/vec.h"

#if defined(VEC_HAS_SHA2)
#include "sha2/native.h"
#elif defined(VEC_QUADS)
#include "sha2/scheduled.h"
#else
#include "sha2/one-lane.h"
#endif

void CORE(HASH(blocks))(BLOCKS_PARAMETERS(hash_word))
{
	compress_blocks(h, from, blocks, len, scratch);
}
