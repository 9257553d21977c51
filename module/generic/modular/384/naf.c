// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The non-adjacent form, in 384 bits. */
#define NUMBER_BITS 384

#include "modular/naf-mode.h"
