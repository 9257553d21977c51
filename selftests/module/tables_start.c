// SPDX-License-Identifier: GPL-2.0 OR MIT
/* See tables.h. */

#include "exports/errors.h"
#include "exports/exports.h"
#include "reference.h"

const struct export_row export_row_table[1] IN_TABLE(export_row) = {};
const struct function function_table[1] IN_TABLE(function) = {};
const struct reference reference_table[1] IN_TABLE(reference) = {};
