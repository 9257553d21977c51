// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "algorithms.h"

#include <weft/chacha.h>
#include <weft/hash.h>

/* clang-format off */
#define DESCRIBE(short_name, name, family, type, alg, ...) \
	{ short_name, name, WEFT_FAMILY_##family, WEFT_##type, &weft_##alg##_alg, __VA_ARGS__ },
/* clang-format on */

const struct weft_algorithm weft_algorithms[] = { WEFT_ALGORITHMS(DESCRIBE) };

const size_t weft_nr_algorithms = ARRAY_SIZE(weft_algorithms);
static_assert(ARRAY_SIZE(weft_algorithms) <= WEFT_MAX_ALGORITHMS);

size_t __init weft_algorithm_index(const char *short_name)
{
	size_t i = 0;

	while (strcmp(weft_algorithms[i].short_name, short_name))
		i++;
	return i;
}
