/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Tables that any file can add rows to. The linker puts them between the empty
 * rows of tables_start.c and tables_end.c, which Kbuild lists around them.
 */
#ifndef WEFT_TEST_TABLES_H
#define WEFT_TEST_TABLES_H

#include <linux/compiler.h>

/* Without an alignment of its own, an array may get a gap before it. */
#define IN_TABLE(type) \
	__used __section("weft_" #type) __aligned(__alignof__(struct type))

#define ROWS_OF(type) static const struct type type##_rows[] IN_TABLE(type)

#define for_each_row(row, type) \
	for (const struct type *row = type##_table + 1; row->call; row++)

#endif
