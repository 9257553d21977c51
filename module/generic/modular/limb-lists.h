/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* For an asm statement with a step for each limb. */
#ifndef WEFT_LIMB_LISTS_H
#define WEFT_LIMB_LISTS_H

/* Each is f(i, the one before, ...) for the limbs after the first, of so many. */
#define LATER_OF_1(f, ...)
#define LATER_OF_2(f, ...) LATER_OF_1(f, __VA_ARGS__) f(1, 0, __VA_ARGS__)
#define LATER_OF_3(f, ...) LATER_OF_2(f, __VA_ARGS__) f(2, 1, __VA_ARGS__)
#define LATER_OF_4(f, ...) LATER_OF_3(f, __VA_ARGS__) f(3, 2, __VA_ARGS__)
#define LATER_OF_5(f, ...) LATER_OF_4(f, __VA_ARGS__) f(4, 3, __VA_ARGS__)
#define LATER_OF_6(f, ...) LATER_OF_5(f, __VA_ARGS__) f(5, 4, __VA_ARGS__)
#define LATER_OF_7(f, ...) LATER_OF_6(f, __VA_ARGS__) f(6, 5, __VA_ARGS__)
#define LATER_OF_8(f, ...) LATER_OF_7(f, __VA_ARGS__) f(7, 6, __VA_ARGS__)
#define LATER_OF_9(f, ...) LATER_OF_8(f, __VA_ARGS__) f(8, 7, __VA_ARGS__)

/* An operand called @name and then @i, which is @name[i], after a comma. */
#define LATER_OPERAND(i, before, name, constraint) \
	, [name##i] constraint(name[i])
#define LIMB_OPERANDS(n, name, constraint) \
	[name##0] constraint(name[0])      \
		LATER_OF_##n(LATER_OPERAND, name, constraint)

#define COUNT_CASE(n, statement, ...)      \
	case n:                            \
		statement(n, __VA_ARGS__); \
		break;

/* Runs statement(n, ...) with the constant @count as a literal n. */
#ifdef __CHECKER__
/* Sparse would take the limbs of the other cases for overruns. */
#define with_count(count, statement, ...) statement(3, __VA_ARGS__)
#else
/* clang-format off */
#define with_count(count, ...)			\
	do {					\
		switch (count) {		\
		COUNT_CASE(3, __VA_ARGS__)	\
		COUNT_CASE(4, __VA_ARGS__)	\
		COUNT_CASE(5, __VA_ARGS__)	\
		COUNT_CASE(6, __VA_ARGS__)	\
		COUNT_CASE(7, __VA_ARGS__)	\
		COUNT_CASE(9, __VA_ARGS__)	\
		default:			\
			__builtin_trap();	\
		}				\
	} while (0)
/* clang-format on */
#endif

#endif /* WEFT_LIMB_LISTS_H */
