// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <limits.h>
#include <stdio.h>

#include "settings.h"
#include "test.h"
#include "vector_files.h"

static const char *path_of(const char *name)
{
	static char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s", settings.vectors, name);
	return path;
}

void check_json_file(const struct subject *subject, const char *name,
		     void (*check_entry)(const struct subject *subject,
					 const json_t *entry))
{
	const char *path = path_of(name);
	json_error_t error;
	json_t *entries;

	entries = json_load_file(path, 0, &error);
	if (!entries)
		fail_msg("%s: %s", path, error.text);
	for (size_t i = 0; i < json_count(entries); i++)
		check_entry(subject, json_array_get(entries, i));
	json_decref(entries);
}

/* Returns false at the end of the file. Skips comments and [headings]. */
static bool read_record(FILE *file, json_t *record)
{
	static char *line;
	static size_t size;

	json_object_clear(record);
	while (getline(&line, &size, file) >= 0) {
		const char *name = strtok(line, " =\r\n");

		if (!name && json_object_size(record))
			break;
		if (name && *name != '#' && *name != '[')
			json_object_set_new_nocheck(
				record, name,
				json_string_nocheck(strtok(NULL, " =\r\n") ?:
									     ""));
	}
	return json_object_size(record);
}

size_t check_nist_file(const struct subject *subject, const char *name,
		       bool (*check_record)(const struct subject *subject,
					    const json_t *record))
{
	FILE *file = fopen(path_of(name), "r");
	json_t *record = json_object();
	size_t taken = 0;

	if (!file)
		fail_msg("%s: %s", path_of(name), strerror(errno));
	while (read_record(file, record))
		taken += check_record(subject, record);
	json_decref(record);
	fclose(file);
	return taken;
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
