// SPDX-License-Identifier: GPL-2.0 OR MIT
/* P-256's nonces. */
#include "p256/parameters.h"

#include "nist/nonce-mode.h"
