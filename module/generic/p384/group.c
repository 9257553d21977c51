// SPDX-License-Identifier: GPL-2.0 OR MIT
/* P-384's group. */
#include "p384/parameters.h"

#include "nist/group-mode.h"
