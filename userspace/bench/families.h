/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef BENCH_FAMILIES_H
#define BENCH_FAMILIES_H

#include "contender.h"
#include "family.h"

enum weft_family family_of(enum operation operation);

#endif
