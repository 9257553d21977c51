// SPDX-License-Identifier: GPL-2.0 OR MIT
/* CBC interleaved with SHA-1. */
#define CBC_HASH(name) cbc_sha1_##name
#define CBC_HASH_TIERS WEFT_SHA1_NATIVE_TIERS
#define hash_state struct weft_sha256_state

#include "cbc-hmac/interleaved-mode.h"
