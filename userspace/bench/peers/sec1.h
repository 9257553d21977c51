/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* An uncompressed point of one of NIST's curves, as most libraries take it. */
#include <string.h>

#include "contender.h"

struct sec1_point {
	uint8_t form;
	uint8_t xy[MAX_POINT_LEN];
};

static inline size_t sec1_len(const struct job *job)
{
	return 1 + 2 * job->key_len;
}

static inline struct sec1_point sec1_public_key(const struct job *job)
{
	struct sec1_point point = { .form = 4 };

	memcpy(point.xy, job->public_key, 2 * job->key_len);
	return point;
}
