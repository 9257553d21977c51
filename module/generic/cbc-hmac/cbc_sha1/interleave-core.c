// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores of CBC with SHA-1. */
#define CBC_HASH(name) cbc_sha1_##name

#include "sha1/native.h"

#include "cbc-hmac/interleave.h"
