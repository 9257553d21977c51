// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The modes of SHA-512. */
#include "sha2/sha512/parameters.h"

#include "sha2/mode.h"
