/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * What a call leaves behind, and how deep it goes. It runs twice on a painted
 * stack, with other secrets but all else the same, addresses included. A word
 * that then differs depends on a secret, in whatever form, unless it is a copy
 * of a public result. The paint that is left gives the depth.
 *
 * stack.c has the stack for this in the kernel, and the unit tests'
 * template/stack.c has it in user space.
 */
#ifndef WEFT_PAINTED_STACK_H
#define WEFT_PAINTED_STACK_H

#ifdef __KERNEL__
#include <linux/kernel.h>
#include <linux/string.h>
#else
#include <stdio.h>

#include "platform.h"
#endif

#define STACK_LIMIT 3072
#define DEEP_STACK_LIMIT 4096 /* on a curve, or in a protocol */

#define STACK_PAINT 0xa5c3a5c3a5c3a5c3UL

/* The same memory, as each of the two runs left it. */
struct twins {
	const void *first, *second;
	size_t len;
};

struct residue {
	const char *name;
	struct twins memory;
	bool is_stack; /* rather than a context */

	/* These two are optional. */
	struct twins public; /* it may hold copies of this */
	struct twins only_secret; /* it may hold anything but copies of this */
};

/* It makes no call, so it can paint just below its caller's frame. */
static __always_inline void paint_stack(unsigned long *stack, size_t size)
{
	for (size_t i = 0; i < size / sizeof(*stack); i++) {
		stack[i] = STACK_PAINT;
		barrier();
	}
}

/* How far down from the end of @stack the paint is broken, in bytes. */
size_t stack_depth(const unsigned long *stack, size_t size);

/* These return NULL, or a report that lasts until either is called again. */
const char *depth_fault(const char *name, size_t depth, size_t limit);
const char *residue_fault(const struct residue *residue);

#endif
