// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "edges.h"
#include "template/random.h"

u256 uniform_number(void)
{
	u256 x;

	random_fill((u8 *)&x, sizeof(x));
	return x;
}

u256 uniform_below(u256 m)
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

static u256 extreme_limbs(u256 m)
{
	for (size_t i = 0; i < ARRAY_SIZE(m.limb); i++)
		if (random_below(4))
			m.limb[i] = edge_limb(~0ULL);
	return m;
}

static u256 half(u256 x)
{
	for (size_t i = 0; i < 3; i++)
		x.limb[i] = x.limb[i] >> 1 | x.limb[i + 1] << 63;
	x.limb[3] >>= 1;
	return x;
}

static u256 landmark(u256 m)
{
	u256 power = num_power_of_two(random_below(256));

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
		return num_power_of_two(255);
	default:
		return half(m);
	}
}

u256 edge_number(u256 m)
{
	u256 x;

	if (!random_below(8))
		return uniform_number();
	if (random_below(2))
		return extreme_limbs(m);
	x = landmark(m);
	return random_below(2) ? num_add(x, num(small())) :
				 num_sub(x, num(small()));
}

u256 edge_below(u256 m)
{
	u256 x;

	do {
		x = edge_number(m);
		/* Or few would be under a short modulus. */
		if (x.limb[3] > m.limb[3])
			x.limb[3] &= m.limb[3] - random_below(2);
	} while (!num_less(x, m));
	return x;
}

u256 nonzero_edge_below(u256 m)
{
	u256 x;

	do
		x = edge_below(m);
	while (num_is_zero(x));
	return x;
}
