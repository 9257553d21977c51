// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores of modular arithmetic, in 384 bits. */
#define NUMBER_BITS 384

#include "modular/montgomery.h"
