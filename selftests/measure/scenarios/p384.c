// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <weft/p384.h>

#define FUNCTION(name) weft_p384_##name
#define SIZE_OF(what) WEFT_P384_##what##_SIZE
#include "nist.h"

ROWS_OF(scenario) = {
	{ "p384", run_ecdh, FLAT },
	{ "ecdsa-p384", run_ecdsa, FLAT, 4 },
};
