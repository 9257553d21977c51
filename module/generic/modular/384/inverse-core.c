// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The core of inversion, in 384 bits. */
#define NUMBER_BITS 384

#include "modular/inverse.h"
