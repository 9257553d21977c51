/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Public test vectors, in JSON or in NIST's response files. What is missing
 * from a file fails the test.
 */
#ifndef UNIT_VECTOR_FILES_H
#define UNIT_VECTOR_FILES_H

#include <jansson.h>

#include "adapter.h"

/* Calls @check_entry for each element of the file's array. */
void check_json_file(const struct subject *subject, const char *name,
		     void (*check_entry)(const struct subject *subject,
					 const json_t *entry));

/*
 * Calls @check_record for each run of "NAME = VALUE" or "NAME: VALUE" lines,
 * which it gets as an object. A lone word, such as FAIL, has an empty value. A
 * @heading, such as "[IVlen = 96]", leaves out the records under other values
 * of it, and one such as "[P-256]" those under any other heading. Returns how
 * many were checked.
 */
size_t check_nist_file(const struct subject *subject, const char *name,
		       const char *heading,
		       void (*check_record)(const struct subject *subject,
					    const json_t *record));

/*
 * The same for a file in which every value, a heading's too, holds until it is given
 * again. Only the runs with a "Count" are checked.
 */
size_t
check_nested_nist_file(const struct subject *subject, const char *name,
		       void (*check_record)(const struct subject *subject,
					    const json_t *record));

/* Of an array, which must not be empty. */
size_t json_count(const json_t *array);
const json_t *json_member(const json_t *object, const char *name);
const char *json_text(const json_t *object, const char *name);

#endif
