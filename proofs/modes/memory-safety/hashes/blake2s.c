// SPDX-License-Identifier: GPL-2.0 OR MIT
#define MODE(step) weft_blake2s_##step
#define takes blake2s_takes
#define hash_state struct weft_blake2s_state
#define KEYED

#include "blockwise.h"
