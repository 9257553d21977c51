/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* A buffer cut into pieces at random, with canary bytes all around them. */
#ifndef AFALG_SCATTER_H
#define AFALG_SCATTER_H

#include <sys/uio.h>

#include "testing.h"

/* AF_ALG charges each piece to the socket's small option memory. */
#define MAX_PIECES 12

struct scatter {
	uint8_t *memory;
	struct iovec pieces[MAX_PIECES];
	size_t count;
};

/* Holds a copy of @content, or canary bytes if that is NULL. */
void scatter_init(struct scatter *scatter, const uint8_t *content, size_t len);

/* Whether the pieces hold @expected, and every canary is intact. */
bool scatter_holds(const struct scatter *scatter, const uint8_t *expected);

void scatter_free(struct scatter *scatter);

#endif
