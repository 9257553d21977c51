// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The mode of MD5, which is little-endian. */
#define HASH(name) md5_##name
#define put_word put_unaligned_le32
#define put_length(field, count) put_unaligned_le64((count) << 3, field)

#include "legacy/mode.h"
