/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The round of sha2/round.h, for BMI2. It keeps every ALU busy, so the order
 * counts: on Zen 3, a compiler's takes a tenth longer.
 */
#ifndef WEFT_SHA2_BMI2_H
#define WEFT_SHA2_BMI2_H

#define THREE_AS(name, x, y, z) \
	[name##1] "i"(x), [name##2] "i"(y), [name##3] "i"(z)
#define ROTATIONS_AS(name, sigma) THREE_AS(name, sigma)

/*
 * Even the temporaries live from round to round. Given the chance to reuse
 * their registers, GCC moves the variables about.
 */
struct working {
	hash_word v[8];
	hash_word b_xor_c; /* from the last round's Maj() */
	hash_word sigma, x, y;
};

static __always_inline void working_start(struct working *work)
{
	work->b_xor_c = work->v[1] ^ work->v[2];
}

/*
 * Other code may have had the temporaries' registers until here. Zeroed in C,
 * the three would share one.
 */
static __always_inline void working_resume(struct working *work)
{
	asm volatile("xor %k0, %k0\n\t"
		     "xor %k1, %k1\n\t"
		     "xor %k2, %k2"
		     : "=r"(work->sigma), "=r"(work->x), "=r"(work->y)
		     :
		     : "cc");
}

static __always_inline void working_round(struct working *work,
					  const hash_word *k_plus_w)
{
	hash_word *v = work->v, maj = work->b_xor_c, y = work->y;

	asm volatile("add %[k_plus_w], %[sum]\n\t"
		     "rorx %[e1], %[e], %[sigma]\n\t"
		     "rorx %[e2], %[e], %[x]\n\t"
		     "mov %[f], %[y]\n\t"
		     "xor %[g], %[y]\n\t"
		     "and %[e], %[y]\n\t"
		     "xor %[x], %[sigma]\n\t"
		     "rorx %[e3], %[e], %[x]\n\t"
		     "xor %[g], %[y]\n\t" /* Ch(e, f, g) */
		     "xor %[x], %[sigma]\n\t" /* Sigma1(e) */
		     "add %[y], %[sum]\n\t"
		     "mov %[a], %[y]\n\t"
		     "xor %[b], %[y]\n\t"
		     "add %[sigma], %[sum]\n\t" /* T1 */
		     "rorx %[a1], %[a], %[sigma]\n\t"
		     "rorx %[a2], %[a], %[x]\n\t"
		     "and %[y], %[maj]\n\t"
		     "add %[sum], %[d]\n\t" /* the new e */
		     "xor %[x], %[sigma]\n\t"
		     "xor %[b], %[maj]\n\t" /* Maj(a, b, c) */
		     "rorx %[a3], %[a], %[x]\n\t"
		     "add %[maj], %[sum]\n\t"
		     "xor %[x], %[sigma]\n\t" /* Sigma0(a) */
		     "add %[sigma], %[sum]" /* the new a */
		     : [a] "+r"(v[0]), [b] "+r"(v[1]), [d] "+r"(v[3]),
		       [e] "+r"(v[4]), [f] "+r"(v[5]), [g] "+r"(v[6]),
		       [sum] "+r"(v[7]), [maj] "+r"(maj),
		       [sigma] "+r"(work->sigma), [x] "+r"(work->x), [y] "+r"(y)
		     : [k_plus_w] "m"(*k_plus_w), ROTATIONS_AS(a, BIG_SIGMA0),
		       ROTATIONS_AS(e, BIG_SIGMA1)
		     : "cc");
	work->b_xor_c = y;
	work->y = maj;
	move_along(v, v[7], v[3]);
}

#endif /* WEFT_SHA2_BMI2_H */
