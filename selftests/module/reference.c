// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "reference.h"

static int open_driver(struct subject *subject, const struct algorithm *alg)
{
	/* A miss runs modprobe, so start with the kind that was found last. */
	static bool in_library;
	const char *first = alg->reference_driver;
	const char *second = alg->lib_driver ?: first;
	int err;

	if (in_library)
		swap(first, second);
	err = subject_open_driver(subject, alg, first);
	if (err != -ENOENT)
		return err;
	in_library = !in_library;
	return subject_open_driver(subject, alg, second);
}

int subject_open_reference(struct subject *subject, const struct algorithm *alg)
{
	for_each_row(row, reference) {
		int err;

		if (strcmp(row->algorithm, alg->wraps ?: alg->name) ||
		    row->kernel_has_driver)
			continue;
		err = subject_open(subject, alg, row->call);
		subject->make_valid = row->make_valid;
		return err;
	}
	return alg->reference_driver ? open_driver(subject, alg) : -ENOENT;
}
