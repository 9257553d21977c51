/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The Gimli core and its contract. */
#ifndef WEFT_GIMLI_CORES_H
#define WEFT_GIMLI_CORES_H

#include "dispatch/tier.h"

#include <weft/gimli.h>

/* Permutes @state. Only the generic core leaves secrets on the stack. */
DECLARE_CORE_IN(WEFT_GENERIC_TIER, gimli_rounds, u32 state[WEFT_GIMLI_WORDS])
DECLARE_CORE_IN(WEFT_NARROW_TIERS, gimli_rounds, u32 state[WEFT_GIMLI_WORDS])

#endif /* WEFT_GIMLI_CORES_H */
