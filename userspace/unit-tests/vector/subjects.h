/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The linker gathers what per-tier/subjects.c defines, from each of its objects. */
#ifndef UNIT_VECTOR_SUBJECTS_H
#define UNIT_VECTOR_SUBJECTS_H

#include "template/adapter.h"

extern const struct subject __start_vector_subjects[], __stop_vector_subjects[];

#endif
