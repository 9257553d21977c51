// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "hashes.h"

u8 *output;
