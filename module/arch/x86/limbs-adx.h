/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The rows of modular/multiply.h with mulx, which leaves the flags alone, so
 * that each product is added as it is made.
 */
#ifndef WEFT_ARCH_LIMBS_ADX_H
#define WEFT_ARCH_LIMBS_ADX_H

#define HAVE_MULTIPLY_ROWS

#define ROW_STEP(i, before, unused)                  \
	"mulx %[b" #i "], %[low], %[high" #i "]\n\t" \
	"adc %[low], %[high" #before "]\n\t"

#define MUL_ROW(n, last)                                                \
	asm volatile("xor %k[low], %k[low]\n\t"                         \
		     "mulx %[b0], %[first], %[high0]\n\t" LATER_OF_##n( \
			     ROW_STEP) "adc $0, %[high" #last "]"       \
		     : [first] "=&r"(t[0]), [low] "=&r"(low),           \
		       LIMB_OPERANDS(n, high, "=&r")                    \
		     : "d"(a), LIMB_OPERANDS(n, b, "m")                 \
		     : "cc")

/* Of @count limbs of @b. */
static __always_inline void mul_part_of_row(u64 t[], u64 a, const u64 b[],
					    int count)
{
	u64 *high = t + 1, low;

	if (count == 4)
		MUL_ROW(4, 3);
	else if (count == 5)
		MUL_ROW(5, 4);
	else
		MUL_ROW(6, 5);
}

#define mul_row(t, a, b) mul_part_of_row(t, a, b, LIMBS)

/* The products' low halves carry through CF, and their high ones through OF. */
#define ADD_ROW_STEP(i, before, unused)       \
	"adox %[top], %[t" #i "]\n\t"         \
	"mulx %[b" #i "], %[low], %[top]\n\t" \
	"adcx %[low], %[t" #i "]\n\t"

#define MUL_ADD_ROW(n, operand)                                               \
	do {                                                                  \
		u64 low;                                                      \
                                                                              \
		asm volatile("xor %k[low], %k[low]\n\t"                       \
			     "mulx %[b0], %[low], %[top]\n\t"                 \
			     "adcx %[low], %[t0]\n\t" LATER_OF_##n(           \
				     ADD_ROW_STEP) "mov $0, %k[low]\n\t"      \
						   "adox %[low], %[top]\n\t"  \
						   "adc $0, %[top]"           \
			     : LIMB_OPERANDS(n, t, "+&r"), [top] "=&r"(t[n]), \
			       [low] "=&r"(low)                               \
			     : "d"(a), LIMB_OPERANDS(n, b, operand)           \
			     : "cc");                                         \
	} while (0)

static __always_inline void mul_add_part_of_row(u64 t[], u64 a, const u64 b[],
						int count)
{
	if (count == 2)
		MUL_ADD_ROW(2, "m");
	else if (count == 3)
		MUL_ADD_ROW(3, "m");
	else if (count == 4)
		MUL_ADD_ROW(4, "m");
	else
		MUL_ADD_ROW(6, "m");
}

#define mul_add_row(t, a, b) mul_add_part_of_row(t, a, b, LIMBS)

#if NUMBER_BITS == 256
static __always_inline void mul_add_fresh_row(u64 t[5], u64 a, const u64 b[4])
{
	MUL_ADD_ROW(4, "r");
}

static __always_inline void cross_products(u64 t[8], const u64 a[4])
{
	u64 low, high;

	asm volatile("mov %8, %%rdx\n\t"
		     "mulx %9, %0, %1\n\t"
		     "mulx %10, %6, %2\n\t"
		     "add %6, %1\n\t"
		     "mulx %11, %6, %3\n\t"
		     "adc %6, %2\n\t"
		     "mov %11, %%rdx\n\t"
		     "mulx %9, %6, %4\n\t"
		     "adc %6, %3\n\t"
		     "mulx %10, %6, %5\n\t"
		     "adc %6, %4\n\t"
		     "adc $0, %5\n\t"
		     "mov %9, %%rdx\n\t"
		     "mulx %10, %6, %7\n\t"
		     "add %6, %2\n\t"
		     "adc %7, %3\n\t"
		     "adc $0, %4\n\t"
		     "adc $0, %5"
		     : "=&r"(t[1]), "=&r"(t[2]), "=&r"(t[3]), "=&r"(t[4]),
		       "=&r"(t[5]), "=&r"(t[6]), "=&r"(low), "=&r"(high)
		     : "m"(a[0]), "m"(a[1]), "m"(a[2]), "m"(a[3])
		     : "rdx", "cc");
}

/* adcx doubles while adox adds. */
static __always_inline void double_and_add_squares(u64 t[8], const u64 a[4])
{
	u64 high;

	asm volatile("xor %k7, %k7\n\t"
		     "mov %9, %%rdx\n\t"
		     "mulx %%rdx, %0, %8\n\t"
		     "adcx %1, %1\n\t"
		     "adox %8, %1\n\t"
		     "mov %10, %%rdx\n\t"
		     "mulx %%rdx, %%rdx, %8\n\t"
		     "adcx %2, %2\n\t"
		     "adox %%rdx, %2\n\t"
		     "adcx %3, %3\n\t"
		     "adox %8, %3\n\t"
		     "mov %11, %%rdx\n\t"
		     "mulx %%rdx, %%rdx, %8\n\t"
		     "adcx %4, %4\n\t"
		     "adox %%rdx, %4\n\t"
		     "adcx %5, %5\n\t"
		     "adox %8, %5\n\t"
		     "mov %12, %%rdx\n\t"
		     "mulx %%rdx, %%rdx, %8\n\t"
		     "adcx %6, %6\n\t"
		     "adox %%rdx, %6\n\t"
		     "adcx %7, %7\n\t"
		     "adox %8, %7"
		     : "=&r"(t[0]), "+&r"(t[1]), "+&r"(t[2]), "+&r"(t[3]),
		       "+&r"(t[4]), "+&r"(t[5]), "+&r"(t[6]), "=&r"(t[7]),
		       "=&r"(high)
		     : "m"(a[0]), "m"(a[1]), "m"(a[2]), "m"(a[3])
		     : "rdx", "cc");
}

/* Clears bit 255 of @t, and returns 19 times all from there up. */
static __always_inline u64 take_top_times_19(u64 t[5])
{
	asm volatile("btr $63, %0\n\t"
		     "adc %1, %1\n\t"
		     "imul $19, %1, %1"
		     : "+r"(t[3]), "+r"(t[4])
		     :
		     : "cc");
	return t[4];
}

#else /* The square has too many limbs for the registers, and goes in parts. */

static __always_inline void cross_products(u64 t[12], const u64 a[6])
{
	u64 last[2];

	mul_part_of_row(t + 1, a[0], a + 1, 5);
	unrolled_for(i, 3)
		mul_add_part_of_row(t + 3 + 2 * i, a[1 + i], a + 2 + i, 4 - i);
	mul_wide(last, a[4], a[5]);
	t[10] = last[1];
	add_128(t + 9, last[0], 0);
}

#define DOUBLE_AND_ADD(even, odd)               \
	"adcx %[t" #even "], %[t" #even "]\n\t" \
	"adox %%rdx, %[t" #even "]\n\t"         \
	"adcx %[t" #odd "], %[t" #odd "]\n\t"   \
	"adox %[high], %[t" #odd "]\n\t"
#define SQUARE(i)                   \
	"mov %[a" #i "], %%rdx\n\t" \
	"mulx %%rdx, %%rdx, %[high]\n\t"

/* Of three limbs of a. A square has room for the @carry, which is at most 2. */
static __always_inline u64 double_and_add_half(u64 t[6], const u64 a[3],
					       u64 carry)
{
	u64 high;

	asm volatile(SQUARE(0) "add %[carry], %%rdx\n\t"
			       "adc $0, %[high]\n\t"
			       "xor %k[carry], %k[carry]\n\t" DOUBLE_AND_ADD(
				       0, 1) SQUARE(1) DOUBLE_AND_ADD(2, 3)
				       SQUARE(2) DOUBLE_AND_ADD(
					       4,
					       5) "adox %[carry], %[carry]\n\t"
						  "adc $0, %[carry]"
		     : LIMB_OPERANDS(6, t, "+&r"), [high] "=&r"(high),
		       [carry] "+&r"(carry)
		     : LIMB_OPERANDS(3, a, "m")
		     : "rdx", "cc");
	return carry;
}

static __always_inline void double_and_add_squares(u64 t[12], const u64 a[6])
{
	t[0] = 0;
	t[11] = 0;
	double_and_add_half(t + 6, a + 3, double_and_add_half(t, a, 0));
}
#endif

#endif /* WEFT_ARCH_LIMBS_ADX_H */
