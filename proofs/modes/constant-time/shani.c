// SPDX-License-Identifier: GPL-2.0 OR MIT
/* As avx512.c, for SHA-NI. Only the generic core also does without scratch. */
#include "sha2/cores.h"

void weft_sha256_blocks_shani(BLOCKS_PARAMETERS(u32))
{
	weft_sha256_blocks_generic(h, from, blocks, len, NULL);
}

void weft_sha256_lanes_shani(LANES_PARAMETERS(u32))
{
	for (int i = 0; i < WEFT_SHA2_NATIVE_LANES; i++)
		weft_sha256_blocks_generic(h[i], h[i], blocks[i], len, NULL);
}
