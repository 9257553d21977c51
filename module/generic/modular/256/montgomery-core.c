// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores of modular arithmetic, in 256 bits. */
#define NUMBER_BITS 256

#include "modular/montgomery.h"
