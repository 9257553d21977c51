// SPDX-License-Identifier: GPL-2.0 OR MIT
/* See module/tables.h. */

#include "scene.h"

const struct scenario scenario_table[1] IN_TABLE(scenario) = {};
