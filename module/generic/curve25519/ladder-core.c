// SPDX-License-Identifier: GPL-2.0 OR MIT
/* A step of the Montgomery ladder, with the names of RFC 7748, section 5. */
#include "curve25519/backend.h"

#define A24 121665

void CORE(ladder_step)(struct weft_ladder *ladder, u64 swap)
{
	struct weft_fe25519 a, aa, b, bb, c, cb, d, da, e;

	fe_sub(&b, &ladder->x2, &ladder->z2);
	fe_add(&a, &ladder->x2, &ladder->z2);
	fe_add(&c, &ladder->x3, &ladder->z3);
	fe_sub(&d, &ladder->x3, &ladder->z3);

	/* The sum is the same either way round, so only the double needs @swap. */
	fe_select(&bb, &b, &d, swap);
	fe_mul(&cb, &c, &b);
	fe_select(&aa, &a, &c, swap);
	fe_mul(&da, &d, &a);
	fe_square(&bb, &bb);
	fe_sub(&d, &da, &cb);
	fe_add(&c, &da, &cb);
	fe_square(&aa, &aa);
	fe_sub(&e, &aa, &bb);

	fe_square(&d, &d);
	fe_mul(&ladder->x2, &aa, &bb);
	fe_mul_small_add(&a, &e, A24, &aa);
	fe_mul(&ladder->z3, &ladder->x1, &d);
	fe_mul(&ladder->z2, &e, &a);
	fe_square(&ladder->x3, &c);
}
