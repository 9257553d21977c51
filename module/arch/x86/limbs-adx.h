/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The rows of modular/multiply.h with mulx, which leaves the flags alone, so
 * that each product is added as it is made.
 */
#ifndef WEFT_ARCH_LIMBS_ADX_H
#define WEFT_ARCH_LIMBS_ADX_H

#define HAVE_MULTIPLY_ROWS

static __always_inline void mul_row(u64 t[5], u64 a, const u64 b[4])
{
	u64 low;

	asm volatile("mulx %7, %0, %1\n\t"
		     "mulx %8, %5, %2\n\t"
		     "add %5, %1\n\t"
		     "mulx %9, %5, %3\n\t"
		     "adc %5, %2\n\t"
		     "mulx %10, %5, %4\n\t"
		     "adc %5, %3\n\t"
		     "adc $0, %4"
		     : "=&r"(t[0]), "=&r"(t[1]), "=&r"(t[2]), "=&r"(t[3]),
		       "=r"(t[4]), "=&r"(low)
		     : "d"(a), "m"(b[0]), "m"(b[1]), "m"(b[2]), "m"(b[3])
		     : "cc");
}

/* The products' low halves carry through CF, and their high ones through OF. */
#define MUL_ADD_ROW(t, a, b, operand)                                 \
	do {                                                          \
		u64 low, high;                                        \
                                                                      \
		asm volatile("xor %k5, %k5\n\t"                       \
			     "mulx %8, %5, %6\n\t"                    \
			     "adcx %5, %0\n\t"                        \
			     "adox %6, %1\n\t"                        \
			     "mulx %9, %5, %6\n\t"                    \
			     "adcx %5, %1\n\t"                        \
			     "adox %6, %2\n\t"                        \
			     "mulx %10, %5, %6\n\t"                   \
			     "adcx %5, %2\n\t"                        \
			     "adox %6, %3\n\t"                        \
			     "mulx %11, %5, %4\n\t"                   \
			     "adcx %5, %3\n\t"                        \
			     "mov $0, %k5\n\t"                        \
			     "adox %5, %4\n\t"                        \
			     "adc $0, %4"                             \
			     : "+&r"(t[0]), "+&r"(t[1]), "+&r"(t[2]), \
			       "+&r"(t[3]), "=&r"(t[4]), "=&r"(low),  \
			       "=&r"(high)                            \
			     : "d"(a), operand(b[0]), operand(b[1]),  \
			       operand(b[2]), operand(b[3])           \
			     : "cc");                                 \
	} while (0)

static __always_inline void mul_add_row(u64 t[5], u64 a, const u64 b[4])
{
	MUL_ADD_ROW(t, a, b, "m");
}

static __always_inline void mul_add_fresh_row(u64 t[5], u64 a, const u64 b[4])
{
	MUL_ADD_ROW(t, a, b, "r");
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

#endif /* WEFT_ARCH_LIMBS_ADX_H */
