/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Every ratio is a peer's time over Weft's: above 1, Weft is faster. */
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include "measure.h"

/* Races of one case are adjacent, in order of size. */
void print_report(const struct race *races, int count,
		  const struct field *field, bool show_ticks);
void write_json(const struct race *races, int count, const struct field *field,
		const char *path);

#endif
