/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The results, for the terminal and in files. */
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include "ratios.h"

void print_report(const struct results *all, bool show_ticks);
void write_json(const struct results *all, const char *path);
/* The tables of docs/speed.md. */
void write_markdown(const struct results *all, const char *path);

#endif
