/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Numbers that provoke the carries which uniform ones never do. */
#ifndef UNIT_EDGES_H
#define UNIT_EDGES_H

#include "oracles/numbers.h"

number uniform_number(void);
/* From 1 to @m - 1. */
number uniform_below(number m);

/* Near 0, @m, its multiples or a power of two, or of extreme limbs. */
number edge_number(number m);
/* One of those from 0, or from 1, to @m - 1. */
number edge_below(number m);
number nonzero_edge_below(number m);

/* From 0 to @most, and mostly next to either or to a power of two. */
u64 edge_limb(u64 most);

#endif
