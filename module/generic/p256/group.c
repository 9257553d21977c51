// SPDX-License-Identifier: GPL-2.0 OR MIT
/* P-256's group. */
#include "p256/parameters.h"

#include "nist/group-mode.h"
