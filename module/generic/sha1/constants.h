/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef WEFT_SHA1_CONSTANTS_H
#define WEFT_SHA1_CONSTANTS_H

#include "platform.h"

/* FIPS 180-4, 4.2.1: one for every 20 rounds. */
static const u32 sha1_constants[4] __maybe_unused = { 0x5a827999, 0x6ed9eba1,
						      0x8f1bbcdc, 0xca62c1d6 };

#endif /* WEFT_SHA1_CONSTANTS_H */
