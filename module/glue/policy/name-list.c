// SPDX-License-Identifier: GPL-2.0 OR MIT
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include "name-list.h"

#include <linux/ctype.h>
#include <linux/errno.h>
#include <linux/init.h>
#include <linux/kernel.h>
#include <linux/string.h>

static bool __init is_separator(char c)
{
	return c == ',' || isspace(c);
}

/* A name such as rfc7539(chacha20,poly1305) holds separators of its own. */
static size_t __init word_length(const char *word)
{
	int depth = 0;
	size_t len;

	for (len = 0; word[len] && (depth > 0 || !is_separator(word[len]));
	     len++)
		depth += (word[len] == '(') - (word[len] == ')');
	return len;
}

static bool word_is(const char *word, size_t len, const char *name)
{
	for (; name && len; word++, len--)
		if (!isspace(*word) && tolower(*word) != *name++)
			return false;
	return name && !*name;
}

bool weft_name_is(const char *given, const char *name)
{
	return word_is(given, strlen(given), name);
}

static const struct weft_choice *__init
find_choice(const char *word, size_t len, const struct weft_choice *choices,
	    size_t nr_choices)
{
	for (size_t i = 0; i < nr_choices; i++)
		if (word_is(word, len, choices[i].name) ||
		    word_is(word, len, choices[i].alias))
			return &choices[i];
	return NULL;
}

static void __init log_unknown(const char *parameter, const char *word,
			       size_t len, const struct weft_choice *choices,
			       size_t nr_choices)
{
	/* As many as a line of the log has room for. */
	char names[832] = "";
	size_t used = 0;

	for (size_t i = 0; i < nr_choices; i++)
		used += scnprintf(names + used, sizeof(names) - used, " %s",
				  choices[i].name);
	/* A long word is cut, so that the names still fit on the line. */
	pr_err("%s=: unknown name \"%.*s\"; valid names:%s\n", parameter,
	       (int)min_t(size_t, len, 64), word, names);
}

int __init weft_parse_name_list(const char *parameter, const char *list,
				const struct weft_choice *choices,
				size_t nr_choices, struct weft_name_set *set)
{
	unsigned long named = 0;

	while (*list) {
		size_t len = word_length(list);
		bool minus = *list == '-';
		const struct weft_choice *choice;

		if (!len) {
			list++;
			continue;
		}
		choice = find_choice(list + minus, len - minus, choices,
				     nr_choices);
		if (!choice) {
			log_unknown(parameter, list, len, choices, nr_choices);
			return -EINVAL;
		}
		if (minus) {
			set->excluded |= choice->bits;
		} else {
			named |= choice->bits;
			set->named = named;
		}
		list += len;
	}
	return 0;
}
