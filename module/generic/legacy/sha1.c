// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The mode of SHA-1. */
#define HASH(name) sha1_##name
#define put_word put_unaligned_be32
#define put_length put_big_endian_length

#include "legacy/mode.h"
