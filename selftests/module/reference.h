/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Where right answers come from. */
#ifndef WEFT_TEST_REFERENCE_H
#define WEFT_TEST_REFERENCE_H

#include "subject.h"
#include "tables.h"

/*
 * Code that stands in for the catalogue's reference driver. It serves the
 * algorithms that wrap this one too, and needs only to encrypt.
 */
struct reference {
	const char *algorithm;
	subject_call_t call;
	bool kernel_has_driver; /* so this build does not use the call */
	int (*make_valid)(u8 *text); /* if random bytes will not do */
};

extern const struct reference reference_table[];

/* subject_close() is due even if this fails. */
int subject_open_reference(struct subject *subject,
			   const struct algorithm *alg);

#endif
