// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The driver of "ecdh-nist-p384". */
#include "p384/p384.h"
#include "p384/parameters.h"

#include "ecdh.h"

const union weft_alg weft_ecdh_p384_alg = ECDH_KPP;
