// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/p384.h> */
#include "p384/p384.h"
#include "p384/parameters.h"

#include "nist.h"
