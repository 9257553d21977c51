// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The core of inversion, in 256 bits. */
#define NUMBER_BITS 256

#include "modular/inverse.h"
