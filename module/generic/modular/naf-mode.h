/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#include "modular/naf.h"

#include "loop-contract.h"

void weft_naf(s8 digits[NAF_DIGITS], const number *k, size_t width)
{
	u64 carry = 0;
	size_t at = 0;

	memset(digits, 0, NAF_DIGITS);
	while (at < NAF_DIGITS)
		loop_contract(writes(at, carry, all_of(digits)),
			      invariant(carry <= 1 && at < NAF_DIGITS + 32 &&
					fits_naf(digits[some_digit], width)),
			      decreases(NAF_DIGITS + 32 - at)) {
			/* The next digit is at the first bit that differs from the carry. */
			u64 differences = number_bits(k, at, 32) ^ -carry;
			size_t zeroes =
				__builtin_ctzll(differences | 1ULL << 32);
			int digit;

			at += zeroes;
			if (zeroes == 32 || at >= NAF_DIGITS)
				continue;
			digit = number_bits(k, at, width) + carry;
			carry = digit >> (width - 1);
			digits[at] = digit - (int)(carry << width);
			at += width;
		}
}
