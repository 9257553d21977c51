// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "edges.h"
#include "template/random.h"

number uniform_number(void)
{
	number x;

	random_fill((u8 *)&x, sizeof(x));
	return x;
}

number uniform_below(number m)
{
	return num_offset(mod_reduce(uniform_number(), num_offset(m, -1)), 1);
}

/* 19 and 38 are what 2^255 and 2^256 fold to. */
static u64 small(void)
{
	return random_below(random_below(2) ? 2 : 40);
}

u64 edge_limb(u64 most)
{
	u64 power = 1ULL << (random_below(2) ? 32 : random_below(64));
	u64 near = small();
	const u64 choices[] = { near,	      most,	    most - near,
				power - near, power + near, near - power,
				random_u64() };
	u64 limb = choices[random_below(ARRAY_SIZE(choices))];

	return limb > most ? limb % (most + 1) : limb;
}

static number extreme_limbs(number m)
{
	for (size_t i = 0; i < ARRAY_SIZE(m.limb); i++)
		if (random_below(4))
			m.limb[i] = edge_limb(~0ULL);
	return m;
}

static number half(number x)
{
	for (size_t i = 0; i < LIMBS - 1; i++)
		x.limb[i] = x.limb[i] >> 1 | x.limb[i + 1] << 63;
	x.limb[LIMBS - 1] >>= 1;
	return x;
}

static number landmark(number m)
{
	number power = num_power_of_two(random_below(NUMBER_BITS));

	switch (random_below(8)) {
	case 0:
		return num(0);
	case 1:
		return m;
	case 2:
		return num_add(m, m);
	case 3:
		return num_sub(num(0), m);
	case 4:
		return power;
	case 5:
		return num_sub(m, power);
	case 6:
		return num_power_of_two(NUMBER_BITS - 1);
	default:
		return half(m);
	}
}

number edge_number(number m)
{
	number x;

	if (!random_below(8))
		return uniform_number();
	if (random_below(2))
		return extreme_limbs(m);
	x = landmark(m);
	return random_below(2) ? num_add(x, num(small())) :
				 num_sub(x, num(small()));
}

number edge_below(number m)
{
	number x;

	do {
		x = edge_number(m);
		/* Or few would be under a short modulus. */
		if (x.limb[LIMBS - 1] > m.limb[LIMBS - 1])
			x.limb[LIMBS - 1] &=
				m.limb[LIMBS - 1] - random_below(2);
	} while (!num_less(x, m));
	return x;
}

number nonzero_edge_below(number m)
{
	number x;

	do
		x = edge_below(m);
	while (num_is_zero(x));
	return x;
}
