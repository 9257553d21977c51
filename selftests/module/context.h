/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The kinds of kernel context that a request can come from. */
#ifndef WEFT_TEST_CONTEXT_H
#define WEFT_TEST_CONTEXT_H

#include "subject.h"

struct context {
	const char *name;
	int (*call)(struct subject *subject, struct test_request *req);
};

/* Returns NULL for an unknown name. */
const struct context *context_find(const char *name);

/* Calls the subject where the kernel refuses SIMD. Each architecture has one. */
int call_without_simd(struct subject *subject, struct test_request *req);

#endif
