// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The BLAKE2s core. The contract is in cores.h. */
#define BLAKE2_BITS 32

#include "blake2/compress.h"
