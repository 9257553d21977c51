/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the adapters of AES and its modes have in common. */
#ifndef UNIT_AES_FAMILY_H
#define UNIT_AES_FAMILY_H

#include "aes/aes.h"
#include "algorithms.h"
#include "oracles/aes.h"
#include "template/settings.h"
#include "template/test.h"
#include "template/invocation.h"

#define BLOCK WEFT_AES_BLOCK_SIZE
#define GROUP WEFT_AES_GROUP_BYTES

#endif
