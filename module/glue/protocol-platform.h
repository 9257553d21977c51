/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * All that protocols/ and the flat exported functions take from the kernel. A
 * user-space build puts its own protocol-platform.h on the include path.
 */
#ifndef WEFT_PROTOCOL_PLATFORM_H
#define WEFT_PROTOCOL_PLATFORM_H

#include <crypto/algapi.h>
#include <linux/export.h>
#include <linux/limits.h>
#include <linux/overflow.h>
#include <linux/sched.h>
#include <linux/slab.h>

#include "platform.h"

#endif /* WEFT_PROTOCOL_PLATFORM_H */
