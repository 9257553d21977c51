/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * All that generic/ takes from the kernel. A user-space build puts its own
 * platform.h on the include path.
 */
#ifndef WEFT_PLATFORM_H
#define WEFT_PLATFORM_H

#include <linux/bitops.h>
#include <linux/compiler.h>
#include <linux/errno.h>
#include <linux/math.h>
#include <linux/minmax.h>
#include <linux/string.h>
#include <linux/types.h>

#include "compat.h"

#endif /* WEFT_PLATFORM_H */
