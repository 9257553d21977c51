/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The field's operations, one at a time. Their contracts are in cores.h. */
#include "nist/backend.h"

void CORE(FIELD_CORE(add))(number *r, const number *a, const number *b)
{
	fe_add(r, a, b);
}

void CORE(FIELD_CORE(sub))(number *r, const number *a, const number *b)
{
	fe_sub(r, a, b);
}

void CORE(FIELD_CORE(mul))(number *r, const number *a, const number *b)
{
	fe_mul(r, a, b);
}

void CORE(FIELD_CORE(square))(number *r, const number *a)
{
	fe_square(r, a);
}
