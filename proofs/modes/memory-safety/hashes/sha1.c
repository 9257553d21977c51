// SPDX-License-Identifier: GPL-2.0 OR MIT
#define MODE(step) weft_sha1_##step
#define takes sha1_takes
#define hash_state struct weft_sha256_state

#include "blockwise.h"
