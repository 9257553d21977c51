// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Modular arithmetic, in 384 bits. */
#define NUMBER_BITS 384

#include "modular/modular-mode.h"
