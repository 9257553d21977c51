/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* An uncompressed point of P-256, as most libraries take it. */
#include <string.h>

#include "contender.h"

struct sec1_point {
	uint8_t form;
	uint8_t xy[P256_POINT_LEN];
};

static inline struct sec1_point sec1_encode(const uint8_t *xy)
{
	struct sec1_point point = { .form = 4 };

	memcpy(point.xy, xy, sizeof(point.xy));
	return point;
}
