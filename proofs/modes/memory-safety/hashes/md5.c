// SPDX-License-Identifier: GPL-2.0 OR MIT
#define MODE(step) weft_md5_##step
#define takes md5_takes
#define hash_state struct weft_sha256_state

#include "blockwise.h"
