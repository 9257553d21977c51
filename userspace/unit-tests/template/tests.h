/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The tests that every algorithm runs through, on every tier. */
#ifndef UNIT_TESTS_H
#define UNIT_TESTS_H

#include "adapter.h"

/* test_answers.c */
void test_known_answers(const struct subject *subject);
void test_vector_files(const struct subject *subject);
void test_edge_cases(const struct subject *subject);
void test_every_length(const struct subject *subject);
void test_long_messages(const struct subject *subject);
void test_huge_message(const struct subject *subject);
void test_associated_data(const struct subject *subject);
void test_altered_messages(const struct subject *subject);

/* test_tags.c */
void test_altered_tags(const struct subject *subject);

/* test_keys.c */
void test_key_setup(const struct subject *subject);

/* test_buffers.c */
void test_misalignment(const struct subject *subject);
void test_split_updates(const struct subject *subject);

/* test_sections.c */
void test_simd_refused(const struct subject *subject);
void test_tier_changes(const struct subject *subject);
void test_section_size(const struct subject *subject);

/* test_vector_code.c */
void test_vector_code_guarded(const struct subject *subject);

/* test_residue.c */
void test_stack_and_state(const struct subject *subject);

#endif
