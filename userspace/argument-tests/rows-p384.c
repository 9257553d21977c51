// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <weft/p384.h>

#define FUNCTION(name) weft_p384_##name
#define SIZE_OF(what) WEFT_P384_##what##_SIZE
#include "rows-nist.h"
