// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/p256.h> */
#include "p256/p256.h"
#include "p256/parameters.h"

#include "nist.h"
