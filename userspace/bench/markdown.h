/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the tables of docs/speed.md share. */
#ifndef BENCH_MARKDOWN_H
#define BENCH_MARKDOWN_H

#include <stdio.h>

#include "ratios.h"

#define SHORT_PACKET 64
#define PAGE 4096

void end_heading(FILE *file, int columns);
/* One for each of @sizes, against the fastest peer. */
void write_ratio_cells(FILE *file, const struct results *group,
		       const struct entrant *tier, const size_t *sizes,
		       size_t count);
/* The first size, the last below a page, and a page. */
void write_linux_cell(FILE *file, const struct results *group,
		      const struct entrant *tier, const struct entrant *rival);

void write_hash_tables(FILE *file, const struct results *all);
void write_curve_table(FILE *file, const struct results *all);

#endif
