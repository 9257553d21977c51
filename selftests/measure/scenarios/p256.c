// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <weft/p256.h>

#define FUNCTION(name) weft_p256_##name
#define SIZE_OF(what) WEFT_P256_##what##_SIZE
#include "nist.h"

ROWS_OF(scenario) = {
	{ "p256", run_ecdh, FLAT },
	{ "ecdsa", run_ecdsa, FLAT, 4 },
};
