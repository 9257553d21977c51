/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* A public scalar in non-adjacent form, for verifying signatures. */
#ifndef WEFT_NAF_H
#define WEFT_NAF_H

#include "modular/number.h"

#define weft_naf OF_WIDTH(weft_naf)

#define NAF_DIGITS (NUMBER_BITS + 1)

/*
 * k is the sum of digits[i] * 2^i. Each is zero, or odd and under 2^(width - 1)
 * in magnitude, for @width from 2 to 7. Takes variable time.
 */
void weft_naf(s8 digits[NAF_DIGITS], const number *k, size_t width);

/* Where a digit's multiple is in a table of the odd ones. */
static inline size_t naf_index(int digit)
{
	return (digit < 0 ? -digit : digit) / 2;
}

#endif /* WEFT_NAF_H */
