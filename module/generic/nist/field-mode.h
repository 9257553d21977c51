/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Inverses and square roots in the curve's field. */
#include "nist/field.h"

#include "loop-contract.h"
#include "modular/modular.h"

const struct weft_modulus CURVE(prime) = PRIME_MODULUS;

bool FIELD(invert)(enum weft_tier tier, number *r, const number *a)
{
	field_leave(tier, r, a);
	if (!weft_mod_invert(tier, r, r, &CURVE(prime)))
		return false;
	field_enter(tier, r, r);
	return true;
}

/* a^((p + 1) / 4), since p = 3 mod 4. */
void FIELD(root)(enum weft_tier tier, number *r, const number *a)
{
	number above_p = CURVE(prime).m, t = FIELD_ONE;

	add_number(above_p.limb, 1);
	for (int i = NUMBER_BITS - 1; i >= 2; i--)
		loop_contract(writes(i, t),
			      invariant(i >= 1 && i < NUMBER_BITS &&
					reduced(&t)),
			      decreases(i)) {
			field_square(tier, &t, &t);
			if (number_bits(&above_p, i, 1))
				field_mul(tier, &t, &t, a);
		}
	*r = t;
}
