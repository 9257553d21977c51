// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The core of SHA-256 for several messages. */
#include "sha2/sha256/parameters.h"

#include "sha2/many.h"
