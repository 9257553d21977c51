// SPDX-License-Identifier: GPL-2.0 OR MIT
/* See tables.h. */

#include "exports/errors.h"
#include "exports/exports.h"
#include "reference.h"

ROWS_OF(export_row) = { {} };
ROWS_OF(function) = { {} };
ROWS_OF(reference) = { {} };
