// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The BLAKE2b mode. */
#define BLAKE2_BITS 64

#include "blake2/mode.h"
