// SPDX-License-Identifier: GPL-2.0 OR MIT
/* P-384's nonces. */
#include "p384/parameters.h"

#include "nist/nonce-mode.h"
