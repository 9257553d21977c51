// SPDX-License-Identifier: GPL-2.0 OR MIT
/* CBC interleaved with SHA-512. */
#define CBC_HASH(name) cbc_sha512_##name
#define CBC_HASH_TIERS WEFT_SHA512_NATIVE_TIERS
#define hash_state struct weft_sha512_state

#include "cbc-hmac/interleaved-mode.h"
