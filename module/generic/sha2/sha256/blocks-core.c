// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The core of SHA-256 for one message. */
#include "sha2/sha256/parameters.h"

#include "sha2/blocks.h"
