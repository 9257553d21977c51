/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The core for several messages, in the way that suits the tier. */
#include "vector/vec.h"

#ifdef VEC_HAS_SHA2
#include "sha2/native.h"
#else
#include "sha2/lanes.h"
#endif

void CORE(HASH(lanes))(LANES_PARAMETERS(hash_word))
{
	compress_lanes(h, blocks, len, scratch);
}
