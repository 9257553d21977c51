// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "scatter.h"

#include <string.h>

#define CANARY 0xa5

/* As wide as any vector, and odd so that the pieces are misaligned. */
#define GAP 67

void scatter_init(struct scatter *scatter, const uint8_t *content, size_t len)
{
	size_t count = 1 + random_below(MAX_PIECES);
	size_t size = len + (count + 1) * GAP;
	size_t done = 0;

	scatter->count = count;
	scatter->memory = malloc(size);
	assert_non_null(scatter->memory);
	memset(scatter->memory, CANARY, size);

	for (size_t i = 0; i < count; i++) {
		struct iovec *piece = &scatter->pieces[i];
		size_t left = len - done;

		piece->iov_base = scatter->memory + done + (i + 1) * GAP;
		piece->iov_len = i == count - 1 ? left :
						  random_length() % (left + 1);
		if (content)
			memcpy(piece->iov_base, content + done, piece->iov_len);
		done += piece->iov_len;
	}
}

static bool gap_is_intact(const uint8_t *gap)
{
	for (size_t i = 0; i < GAP; i++)
		if (gap[i] != CANARY)
			return false;
	return true;
}

bool scatter_holds(const struct scatter *scatter, const uint8_t *expected)
{
	for (size_t i = 0; i < scatter->count; i++) {
		const struct iovec *piece = &scatter->pieces[i];

		if (memcmp(piece->iov_base, expected, piece->iov_len) ||
		    !gap_is_intact(piece->iov_base + piece->iov_len))
			return false;
		expected += piece->iov_len;
	}
	return gap_is_intact(scatter->memory);
}

void scatter_free(struct scatter *scatter)
{
	free(scatter->memory);
}
