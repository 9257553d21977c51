/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Multi-buffer SHA-2, with each message in a buffer of its own. */
#ifndef UNIT_SHA2_BATCHES_H
#define UNIT_SHA2_BATCHES_H

#include "hash_family.h"

/* Three times the most lanes, and one. */
#define MAX_MESSAGES 49

void check_batches(const struct subject *subject);

#endif
