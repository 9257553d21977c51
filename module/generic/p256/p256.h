/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The mode of P-256. nist/nist.h describes it. */
#ifndef WEFT_P256_MODE_H
#define WEFT_P256_MODE_H

#include "nist/nist.h"

#include <weft/p256.h>

DECLARE_NIST_CURVE(p256, WEFT_P256_SCALAR_SIZE);

#endif /* WEFT_P256_MODE_H */
