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

/* Unions of choices' bits. */
struct weft_name_set {
	unsigned long named;
	unsigned long excluded; /* named after a minus sign */
};

/*
 * Fills in @set from @list. set->named keeps its default if the list names
 * nothing but exclusions. Names are in any letter case, between commas or
 * spaces. For an unknown one it logs the choices, and returns -EINVAL.
 */
int weft_parse_name_list(const char *parameter, const char *list,
			 const struct weft_choice *choices, size_t nr_choices,
			 struct weft_name_set *set);

/* Whether a list would take @given for @name. */
bool weft_name_is(const char *given, const char *name);

static inline unsigned long weft_name_set_bits(const struct weft_name_set *set)
{
	return set->named & ~set->excluded;
}

#endif /* WEFT_NAME_LIST_H */
