/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the cores and the mode of SHA-1 share. */
#ifndef WEFT_SHA1_PARAMETERS_H
#define WEFT_SHA1_PARAMETERS_H

#include "sha1/cores.h"

#define HASH(name) sha1_##name
#define WORD_BITS 32

typedef u32 hash_word;

#include "block-hash/sizes.h"

#endif /* WEFT_SHA1_PARAMETERS_H */
