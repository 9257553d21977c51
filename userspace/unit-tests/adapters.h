/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Every adapter, joined to its row of the catalogue. */
#ifndef UNIT_ADAPTERS_H
#define UNIT_ADAPTERS_H

#include "template/adapter.h"

/* Up to one without a name. Exits if an algorithm has none. Call it once. */
const struct adapter *gather_adapters(void);

/* These are for adapters that are made at run time. */
struct algorithm catalogue_row(const char *name);
void add_adapter(const struct adapter *adapter);
const size_t *new_sizes(size_t first, size_t second);

#endif
