// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The BLAKE2s mode. */
#define BLAKE2_BITS 32

#include "blake2/mode.h"
