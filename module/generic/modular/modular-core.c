// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Products and sums modulo any odd number. Their contracts are in cores.h. */
#include "modular/cores.h"
#include "modular/multiply.h"

/* r = a + b mod m, for a + b < 2 * m */
static __always_inline void add_and_reduce(struct weft_u256 *r, const u64 a[4],
					   const u64 b[4],
					   const struct weft_u256 *m)
{
	u64 t[5] = { a[0], a[1], a[2], a[3] }, borrow;

	add_320(t, b[0], b[1], b[2], b[3], 0);
	sub_320(t, LIMBS_OF(m), 0);
	borrow = t[4];
	add_256(t, m->limb[0] & borrow, m->limb[1] & borrow,
		m->limb[2] & borrow, m->limb[3] & borrow);
	store_limbs(r->limb, t, 4);
}

void CORE(montgomery_mul)(struct weft_u256 *r, const struct weft_u256 *a,
			  const struct weft_u256 *b,
			  const struct weft_modulus *modulus)
{
	u64 t[8], high[4];

	mul_256(t, a->limb, b->limb);
	store_limbs(high, t + 4, 4);
	/* Each multiple of m clears a limb. What is left is at most m. */
	unrolled_for(i, 4)
		mul_add_row(t + i, t[i] * modulus->minus_inverse,
			    modulus->m.limb);
	add_and_reduce(r, t + 4, high, &modulus->m);
}

void CORE(modular_add)(struct weft_u256 *r, const struct weft_u256 *a,
		       const struct weft_u256 *b,
		       const struct weft_modulus *modulus)
{
	add_and_reduce(r, a->limb, b->limb, &modulus->m);
}
