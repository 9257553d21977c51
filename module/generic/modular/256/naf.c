// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The non-adjacent form, in 256 bits. */
#define NUMBER_BITS 256

#include "modular/naf-mode.h"
