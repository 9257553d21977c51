// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores of CBC with SHA-256. */
#define CBC_HASH(name) cbc_sha256_##name

#include "sha2/sha256/parameters.h"

#include "sha2/native.h"

#include "cbc-hmac/interleave.h"
