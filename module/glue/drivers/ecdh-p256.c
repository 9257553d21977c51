// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The driver of "ecdh-nist-p256". */
#include "p256/p256.h"
#include "p256/parameters.h"

#include "ecdh.h"

const union weft_alg weft_ecdh_p256_alg = ECDH_KPP;
