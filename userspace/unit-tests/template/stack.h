/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* A painted stack, which shows what a call left on it and how deep it went. */
#ifndef UNIT_STACK_H
#define UNIT_STACK_H

#include "platform.h"

#define STACK_SIZE 8192

/* Cores realign the stack, so their depth depends on where it starts. */
struct stack_start {
	size_t offset;
	bool least_aligned;
};

struct stack_start random_stack_start(void);

/* Calls @function on it, always at the same address, and then takes a @copy. */
void stack_run(struct stack_start start, void (*function)(void),
	       u8 copy[STACK_SIZE]);
/* The lowest byte that the latest run wrote. */
const u8 *stack_deepest(void);

/*
 * Of what two runs left, under different secrets. Offsets in the message count
 * from @origin.
 */
void assert_same(const char *what, const u8 *a, const u8 *b, size_t len,
		 ptrdiff_t origin);
void assert_same_stack(struct stack_start start, const u8 *a, const u8 *b);

#endif
