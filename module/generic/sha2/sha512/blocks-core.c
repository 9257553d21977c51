// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The core of SHA-512 for one message. */
#include "sha2/sha512/parameters.h"

#include "sha2/blocks.h"
