// SPDX-License-Identifier: GPL-2.0 OR MIT
/* CBC interleaved with SHA-256. */
#define CBC_HASH(name) cbc_sha256_##name
#define CBC_HASH_TIERS WEFT_SHA256_NATIVE_TIERS
#define hash_state struct weft_sha256_state

#include "cbc-hmac/interleaved-mode.h"
