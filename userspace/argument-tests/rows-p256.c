// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <weft/p256.h>

#define FUNCTION(name) weft_p256_##name
#define SIZE_OF(what) WEFT_P256_##what##_SIZE
#include "rows-nist.h"
