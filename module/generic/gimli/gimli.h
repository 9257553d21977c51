/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The Gimli permutation, on words in the machine's byte order. */
#ifndef WEFT_GIMLI_MODE_H
#define WEFT_GIMLI_MODE_H

#include "gimli/cores.h"

void weft_gimli_permute(enum weft_tier tier, u32 state[WEFT_GIMLI_WORDS]);

#endif /* WEFT_GIMLI_MODE_H */
