/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Products and sums modulo any odd number. Their contracts are in cores.h. */
#include "modular/cores.h"
#include "modular/multiply.h"

/* r = a + b mod m, for a + b < 2 * m */
static __always_inline void add_and_reduce(number *r, const u64 a[LIMBS],
					   const u64 b[LIMBS], const number *m)
{
	u64 t[LIMBS + 1] = { LIMBS_IN(a) }, borrow;

	add_carrying(t, LIMBS_IN(b));
	sub_carrying(t, LIMBS_OF(m));
	borrow = t[LIMBS];
	add_number(t, MASKED(m->limb, borrow));
	store_limbs(r->limb, t, LIMBS);
}

void CORE(montgomery_mul)(number *r, const number *a, const number *b,
			  const struct weft_modulus *modulus)
{
	u64 t[2 * LIMBS], high[LIMBS];

	mul_limbs(t, a->limb, b->limb);
	store_limbs(high, t + LIMBS, LIMBS);
	/* Each multiple of m clears a limb. What is left is at most m. */
	unrolled_for(i, LIMBS)
		mul_add_row(t + i, t[i] * modulus->minus_inverse,
			    modulus->m.limb);
	add_and_reduce(r, t + LIMBS, high, &modulus->m);
}

void CORE(modular_add)(number *r, const number *a, const number *b,
		       const struct weft_modulus *modulus)
{
	add_and_reduce(r, a->limb, b->limb, &modulus->m);
}
