// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Who is preferred where, on other architectures. See policy/rules.h. */
#include "policy/rules.h"

/* The kernel has vector code for several of them. */
const struct weft_rule weft_kernel_is_faster[] = { { ANY, ANY }, {} };

const struct weft_rule weft_unusual_ranks[] = { {} };
const struct weft_rule weft_kernel_priorities[] = { {} };
const struct weft_rule weft_kernel_has_only_template[] = { {} };
