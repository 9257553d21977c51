// SPDX-License-Identifier: GPL-2.0 OR MIT
#define MODE(step) weft_blake2b_##step
#define takes blake2b_takes
#define hash_state struct weft_blake2b_state
#define KEYED

#include "blockwise.h"
