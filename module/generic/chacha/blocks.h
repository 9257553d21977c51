/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* stream/blocks.h with ChaCha's rounds, and the runs that only they allow. */
#ifndef WEFT_CHACHA_BLOCKS_H
#define WEFT_CHACHA_BLOCKS_H

#include "chacha/rounds.h"

#if defined(VEC_STEPS_IN_PLACE)
#include "chacha/register-pairs.h"
#elif defined(VEC_HAS_ROOM_FOR_SCALARS)
#include "chacha/scalar-block.h"
#endif

#include "stream/blocks.h"

#endif /* WEFT_CHACHA_BLOCKS_H */
