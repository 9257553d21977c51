/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What holds at the top of each loop of aes/xts.c. */

/* clang-format off */

/* Stealing. */
#define LOOP_xts_1                                                             \
	__CPROVER_assigns(i, __CPROVER_object_whole(block),                    \
		__CPROVER_object_whole(message.destination))                   \
	invariant(i <= len)                                                    \
	__CPROVER_decreases(len - i)

#define LOOP_xts_2                                                             \
	AES_LOOP(text, __CPROVER_object_upto(stream->tweak, BLOCK))            \
	invariant(text.len % BLOCK == 0)                                       \
	__CPROVER_decreases(text.len)

/* clang-format on */
