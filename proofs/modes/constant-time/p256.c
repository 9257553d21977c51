// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "p256/p256.h"
#include "p256/parameters.h"

#include "nist.h"

GROUP(run_nist_modes, P256, CURVE_LENGTHS);
