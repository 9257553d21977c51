// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "operands.h"

size_t some_digit;

/* The digits that weft_naf() skips must be known to be zero. */
void *instead_of_memset(void *to, int byte, size_t len)
{
	forget(to, len);
	if (len == NAF_DIGITS)
		assume(((u8 *)to)[some_digit] == (u8)byte);
	return to;
}

void LEMMA(weft_naf)(s8 digits[NAF_DIGITS], const number *k, size_t width)
{
	require(is_naf_width(width) && readable(k, sizeof(*k)));
	require(!__CPROVER_same_object(digits, k));
	require(writable(digits, NAF_DIGITS));
	__CPROVER_havoc_object(digits);
	/* clang-format off */
	assume(__CPROVER_forall {
		int i; (i >= 0 && i < NAF_DIGITS) ==> fits_naf(digits[i], width)
	});
	/* clang-format on */
}

PROOF(weft_naf)
{
	size_t width = any(size_t);
	s8 digits[NAF_DIGITS];
	number k;

	some_digit = any(size_t);
	assume(is_naf_width(width) && some_digit < NAF_DIGITS);
	weft_naf(digits, &k, width);
	require(fits_naf(digits[some_digit], width));
}
