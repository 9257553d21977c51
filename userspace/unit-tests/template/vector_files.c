// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <limits.h>
#include <stdio.h>

#include "settings.h"
#include "test.h"
#include "vector_files.h"

void check_json_file(const struct subject *subject, const char *name,
		     void (*check_entry)(const struct subject *subject,
					 const json_t *entry))
{
	char path[PATH_MAX];
	json_error_t error;
	json_t *entries;

	snprintf(path, sizeof(path), "%s/%s", settings.vectors, name);
	entries = json_load_file(path, 0, &error);
	if (!entries)
		fail_msg("%s: %s", path, error.text);
	for (size_t i = 0; i < json_count(entries); i++)
		check_entry(subject, json_array_get(entries, i));
	json_decref(entries);
}

size_t json_count(const json_t *array)
{
	assert_int_not_equal(json_array_size(array), 0);
	return json_array_size(array);
}

const json_t *json_member(const json_t *object, const char *name)
{
	const json_t *member = json_object_get(object, name);

	if (!member)
		fail_msg("a vector has no \"%s\"", name);
	return member;
}

const char *json_text(const json_t *object, const char *name)
{
	const char *text = json_string_value(json_member(object, name));

	assert_non_null(text);
	return text;
}
