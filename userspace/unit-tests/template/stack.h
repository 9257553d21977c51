/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* A stack for painted-stack.h to examine, apart from the program's own. */
#ifndef UNIT_STACK_H
#define UNIT_STACK_H

#include "painted-stack.h"

#define STACK_SIZE 8192

/* Cores realign the stack, so their depth depends on where it starts. */
struct stack_start {
	size_t offset;
	bool least_aligned;
};

struct stack_copy {
	unsigned long words[STACK_SIZE / sizeof(long)];
	size_t len; /* up to where the run started */
};

struct stack_start random_stack_start(void);

/*
 * Calls @function on it, always at the same address, and then takes a @copy.
 * Returns how many bytes of stack the call took.
 */
size_t stack_run(struct stack_start start, void (*function)(void),
		 struct stack_copy *copy);
/* How many bytes below @top the latest run wrote. */
size_t stack_used_below(const void *top);

void assert_depth(const char *name, size_t depth, size_t limit);
void assert_no_secret(const struct residue *residue);
void assert_no_secret_on_stack(const char *name,
			       const struct stack_copy copies[2]);

#endif
