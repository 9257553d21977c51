// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "p384/p384.h"
#include "p384/parameters.h"

#include "nist.h"

GROUP(run_nist_modes, P384, CURVE_LENGTHS);
