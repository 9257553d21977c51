// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <limits.h>
#include <stdio.h>

#include "settings.h"
#include "test.h"
#include "vector_files.h"

#define SEPARATORS " =:\t\r\n"

static const char *path_of(const struct subject *subject, const char *name)
{
	static char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s",
		 subject->adapter->files_are_fetched ? settings.fetched :
						       settings.vectors,
		 name);
	return path;
}

static FILE *open_file(const struct subject *subject, const char *name)
{
	FILE *stream = fopen(path_of(subject, name), "r");

	if (!stream)
		fail_msg("%s: %s", path_of(subject, name), strerror(errno));
	return stream;
}

void check_json_file(const struct subject *subject, const char *name,
		     void (*check_entry)(const struct subject *subject,
					 const json_t *entry))
{
	const char *path = path_of(subject, name);
	json_error_t error;
	json_t *entries;

	entries = json_load_file(path, 0, &error);
	if (!entries)
		fail_msg("%s: %s", path, error.text);
	for (size_t i = 0; i < json_count(entries); i++)
		check_entry(subject, json_array_get(entries, i));
	json_decref(entries);
}

struct nist_file {
	FILE *stream;
	const char *heading;
	bool skipping;
};

/* Returns the next line that is not a comment, a heading or left out. */
static char *read_line(struct nist_file *file)
{
	const char *heading = file->heading;
	const char *value = heading ? strchr(heading, '=') : NULL;
	static char *line;
	static size_t size;

	while (getline(&line, &size, file->stream) >= 0) {
		if (*line != '[' && *line != '#' && !file->skipping)
			return line;
		if (*line == '[' && heading &&
		    !strncmp(line, heading, value ? value - heading : 0))
			file->skipping =
				strncmp(line, heading, strlen(heading));
	}
	return NULL;
}

/* Returns false at the end of the file. */
static bool read_record(struct nist_file *file, json_t *record)
{
	char *line;

	json_object_clear(record);
	while ((line = read_line(file))) {
		const char *name = strtok(line, SEPARATORS);
		const char *value = strtok(NULL, SEPARATORS) ?: "";

		if (name)
			json_object_set_new(record, name, json_string(value));
		else if (json_object_size(record))
			break;
	}
	return json_object_size(record);
}

size_t check_nist_file(const struct subject *subject, const char *name,
		       const char *heading,
		       void (*check_record)(const struct subject *subject,
					    const json_t *record))
{
	struct nist_file file = { open_file(subject, name), heading };
	json_t *record = json_object();
	size_t checked;

	for (checked = 0; read_record(&file, record); checked++)
		check_record(subject, record);
	json_decref(record);
	fclose(file.stream);
	return checked;
}

/* A heading may have several. Returns false for a line with none. */
static bool read_pairs(char *line, json_t *record)
{
	const char *separators = SEPARATORS "[],";
	const char *name = strtok(line, separators);
	bool any = name;

	for (; name; name = strtok(NULL, separators))
		json_object_set_new(record, name,
				    json_string(strtok(NULL, separators) ?:
									   ""));
	return any;
}

size_t
check_nested_nist_file(const struct subject *subject, const char *name,
		       void (*check_record)(const struct subject *subject,
					    const json_t *record))
{
	FILE *stream = open_file(subject, name);
	json_t *record = json_object();
	size_t checked = 0, size = 0;
	char *line = NULL;
	bool more;

	do {
		more = getline(&line, &size, stream) >= 0;
		if (more && (*line == '#' || read_pairs(line, record)))
			continue;
		if (!json_object_del(record, "Count")) {
			check_record(subject, record);
			checked++;
		}
	} while (more);
	free(line);
	json_decref(record);
	fclose(stream);
	return checked;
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
