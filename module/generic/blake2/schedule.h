/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Which message words each G takes (RFC 7693, 2.7 and 3.2). */
#ifndef WEFT_BLAKE2_SCHEDULE_H
#define WEFT_BLAKE2_SCHEDULE_H

#include "blake2/variant.h"
#include "dispatch/core.h"

/*
 * @g is from 0 to 3 for the columns, and from 4 to 7 for the diagonals. @half
 * is 0 for its x, and 1 for its y.
 */
static __always_inline blake2_word blake2_message_word(const u8 *block,
						       int round, int g,
						       int half)
{
	static const u8 sigma[10][16] = {
		{ 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 },
		{ 14, 10, 4, 8, 9, 15, 13, 6, 1, 12, 0, 2, 11, 7, 5, 3 },
		{ 11, 8, 12, 0, 5, 2, 15, 13, 10, 14, 3, 6, 7, 1, 9, 4 },
		{ 7, 9, 3, 1, 13, 12, 11, 14, 2, 6, 5, 10, 4, 0, 15, 8 },
		{ 9, 0, 5, 7, 2, 4, 10, 15, 14, 1, 11, 12, 6, 8, 3, 13 },
		{ 2, 12, 6, 10, 0, 11, 8, 3, 4, 13, 7, 5, 15, 14, 1, 9 },
		{ 12, 5, 1, 15, 14, 13, 4, 10, 0, 7, 6, 3, 9, 2, 8, 11 },
		{ 13, 11, 7, 14, 12, 1, 3, 9, 5, 0, 15, 4, 8, 6, 2, 10 },
		{ 6, 15, 14, 9, 11, 3, 0, 8, 12, 2, 13, 7, 1, 4, 10, 5 },
		{ 10, 2, 8, 4, 7, 6, 1, 5, 15, 11, 9, 14, 3, 12, 13, 0 },
	};

	return blake2_load(block + sizeof(blake2_word) *
					   sigma[round % 10][2 * g + half]);
}

/* Or the compiler would keep the words that it has loaded, and spill them. */
#define blake2_forget_message(block) scalar_pin(block)

#endif /* WEFT_BLAKE2_SCHEDULE_H */
