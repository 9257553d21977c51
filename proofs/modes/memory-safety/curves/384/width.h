/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The curve of 384 bits. */
#include "p384/p384.h"
#include "p384/parameters.h"

#define as_number(x) \
	(limb_in_place(x, 5) | limb_in_place(x, 4) | first_four_limbs(x))

#define any_modulus() either(&weft_p384_prime, &weft_p384_order)
#define is_modulus(m) ((m) == &weft_p384_prime || (m) == &weft_p384_order)
