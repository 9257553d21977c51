// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "reference.h"

static int open_driver(struct subject *subject, const struct algorithm *alg)
{
	/* A miss runs modprobe, so start with the kind that was found last. */
	static size_t last_found;
	const char *const drivers[] = { alg->reference_driver, alg->lib_driver,
					alg->lib_hash_driver };

	for (size_t i = 0; i < ARRAY_SIZE(drivers); i++) {
		size_t kind = (last_found + i) % ARRAY_SIZE(drivers);
		int err = drivers[kind] ? subject_open_driver(subject, alg,
							      drivers[kind]) :
					  -ENOENT;

		if (err != -ENOENT) {
			last_found = kind;
			return err;
		}
	}
	return -ENOENT;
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
