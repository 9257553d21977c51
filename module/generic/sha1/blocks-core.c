// SPDX-License-Identifier: GPL-2.0 OR MIT
/* SHA-1's core, in the way that suits the tier. Its contract is in cores.h. */
#include "vector/vec.h"

#ifdef VEC_QUADS
#include "sha1/native.h"
#else
#include "sha1/scalar.h"
#endif

void CORE(sha1_blocks)(SHA1_PARAMETERS)
{
	compress_blocks(h, from, blocks, len);
}
