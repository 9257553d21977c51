/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Numbers that provoke the carries which uniform ones never do. */
#ifndef UNIT_EDGES_H
#define UNIT_EDGES_H

#include "oracles/numbers.h"

u256 uniform_number(void);
/* From 1 to @m - 1. */
u256 uniform_below(u256 m);

/* Near 0, @m, its multiples or a power of two, or of extreme limbs. */
u256 edge_number(u256 m);
/* One of those from 0, or from 1, to @m - 1. */
u256 edge_below(u256 m);
u256 nonzero_edge_below(u256 m);

/* From 0 to @most, and mostly next to either or to a power of two. */
u64 edge_limb(u64 most);

#endif
