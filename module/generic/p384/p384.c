// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The mode of P-384. */
#include "p384/p384.h"
#include "p384/parameters.h"

#include "nist/mode.h"
