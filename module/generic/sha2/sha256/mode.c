// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The modes of SHA-256. */
#include "sha2/sha256/parameters.h"

#include "sha2/mode.h"
