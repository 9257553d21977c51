/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef ARGUMENT_TESTS_H
#define ARGUMENT_TESTS_H

#include "table.h"

void test_overlaps(const struct row *row);
void test_wrapping_lengths(const struct row *row);
void test_unset_states(const struct row *row);

void short_lists_are_checked_exactly(void **state);
void ascending_lists_are_checked_exactly(void **state);
void long_lists_are_refused_only_for_an_overlap(void **state);
void the_check_of_lists_is_linear(void **state);
void a_link_between_arrays_is_not_overwritten(void **state);
void a_null_tree_is_refused(void **state);
void a_buffer_in_the_tree_is_refused(void **state);
void gmac_is_gcm_of_the_joined_pieces(void **state);
void ccm_takes_no_hidden_header(void **state);

#endif
