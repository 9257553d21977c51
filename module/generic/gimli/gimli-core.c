// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Gimli, with one column in each lane. The contract is in cores.h. */
#include "gimli/cores.h"

#include "vector/vec.h"

#define GIMLI_ROUNDS 24
#define GIMLI_CONSTANT 0x9e377900

/* A row takes one vector, or four general registers. */
#define ROW_VECTORS (4 / VEC_LANES)

/* Left alone, compilers regroup the XORs and lengthen the round. */
static __always_inline vec32 xor3(vec32 first, vec32 second, vec32 last)
{
	first ^= second;
	vec_pin(first);
	first ^= last;
	vec_pin(first);
	return first;
}

static __always_inline void sp_box(vec32 *top, vec32 *middle, vec32 *bottom)
{
	vec32 x = vec_rol32(*top, 24), y = vec_rol32(*middle, 9), z = *bottom;

	*bottom = xor3(x, z << 1, (y & z) << 2);
	*middle = xor3(y, x, (x | z) << 1);
	*top = xor3(z, y, (x & y) << 3);
}

/* Exchanges each word i of @row with word i ^ @distance. */
static __always_inline void swap_words(vec32 row[ROW_VECTORS], int distance)
{
#ifdef VEC_QUADS
	row[0] = distance == 1 ? shuffle_words(row[0], row[0], 1, 0, 3, 2) :
				 vec_rotate_words(row[0], 2);
#else
	vec32 old[4] = { row[0], row[1], row[2], row[3] };

	unrolled_for(i, 4)
		row[i] = old[i ^ distance];
#endif
}

void CORE(gimli_rounds)(u32 state[WEFT_GIMLI_WORDS])
{
	vec32 s[3 * ROW_VECTORS];

	unrolled_for(i, ARRAY_SIZE(s))
		s[i] = load_as(vec32, state + i * VEC_LANES);

	for (u32 round = GIMLI_ROUNDS; round; round -= 4) {
		unrolled_for(step, 4) {
			unrolled_for(i, ROW_VECTORS)
				sp_box(&s[i], &s[ROW_VECTORS + i],
				       &s[2 * ROW_VECTORS + i]);
			if (step == 0) {
				swap_words(s, 1);
				s[0] ^= (vec32){ GIMLI_CONSTANT ^ round };
			} else if (step == 2) {
				swap_words(s, 2);
			}
		}
	}

	unrolled_for(i, ARRAY_SIZE(s))
		store_as(vec32, state + i * VEC_LANES, s[i]);
}
