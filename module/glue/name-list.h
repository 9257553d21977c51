/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Module parameters that are lists of names. */
#ifndef WEFT_NAME_LIST_H
#define WEFT_NAME_LIST_H

#include <linux/types.h>

struct weft_choice {
	const char *name;
	const char *alias; /* or NULL */
	unsigned long bits;
};

/*
 * Sets @bits to the union of the choices that @list names, or leaves it alone
 * if the list is blank. Names are in any letter case, between commas or spaces.
 * For an unknown one it logs the choices, and returns -EINVAL.
 */
int weft_parse_name_list(const char *parameter, const char *list,
			 const struct weft_choice *choices, size_t nr_choices,
			 unsigned long *bits);

#endif /* WEFT_NAME_LIST_H */
