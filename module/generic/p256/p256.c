// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The mode of P-256. */
#include "p256/p256.h"
#include "p256/parameters.h"

#include "nist/mode.h"
