// SPDX-License-Identifier: GPL-2.0 OR MIT
/* See module/tables.h. */

#include "scene.h"

ROWS_OF(scenario) = { {} };
