// SPDX-License-Identifier: GPL-2.0 OR MIT
/* P-384's field. */
#include "p384/parameters.h"

#include "nist/field-mode.h"
