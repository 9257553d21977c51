// SPDX-License-Identifier: GPL-2.0 OR MIT
/* P-256's field. */
#include "p256/parameters.h"

#include "nist/field-mode.h"
