/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The mode of P-384. nist/nist.h describes it. */
#ifndef WEFT_P384_MODE_H
#define WEFT_P384_MODE_H

#include "nist/nist.h"

#include <weft/p384.h>

DECLARE_NIST_CURVE(p384, WEFT_P384_SCALAR_SIZE);

#endif /* WEFT_P384_MODE_H */
