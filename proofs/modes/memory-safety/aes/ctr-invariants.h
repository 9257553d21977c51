/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What holds at the top of each loop of aes/ctr.c. */

/* clang-format off */

#define LOOP_ctr_1                                                             \
	AES_LOOP(text, __CPROVER_object_upto(counter, BLOCK))                  \
	__CPROVER_decreases(text.len)

/* clang-format on */
