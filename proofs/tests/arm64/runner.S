/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Reads each trial from standard input, runs its snippet, and writes the trial
 * back with the state that results. It needs no stack and no C library, so a
 * snippet has every register to itself. processor.py has the same layout.
 */
#include <asm/unistd.h>

#define GENERAL	0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, \
		18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29

#define VECTORS		MEMORY_BYTES
#define REGISTERS	(VECTORS + 32 * 16)
#define CONDITIONS	(REGISTERS + 32 * 8)
#define SNIPPET		(CONDITIONS + 16)
#define TRIAL_BYTES	(SNIPPET + 8)

/* The exit status is what the call returned: 0 at the end of the input. */
.macro	transfer_trial, call, descriptor
	mov	x0, \descriptor
	mov	x1, MEMORY_ADDRESS
	mov	x2, TRIAL_BYTES
	mov	x8, \call
	svc	0
	cmp	x0, TRIAL_BYTES
	b.eq	1f
	mov	x8, __NR_exit
	svc	0
1:
.endm

/* All but x30, which points to the trial, and the stack pointer. */
.macro	transfer_registers, op
	.irp	n, GENERAL
	\op	x\n, [x30, REGISTERS + 8 * \n]
	.endr
	.irp	n, GENERAL, 30, 31
	\op	q\n, [x30, VECTORS + 16 * \n]
	.endr
.endm

	.section .trial, "aw"
trial:
	.space	TRIAL_BYTES
	.globl	trial_x30
	.set	trial_x30, trial + REGISTERS + 8 * 30

	.text
	.globl	_start
_start:
	transfer_trial __NR_read, 0
	mov	x30, MEMORY_ADDRESS
	ldr	x0, [x30, REGISTERS + 8 * 31]
	mov	sp, x0
	ldr	x0, [x30, SNIPPET]
	ldr	x1, =snippets
	ldr	x0, [x1, x0, lsl 3]
	str	x0, [x30, SNIPPET]
	transfer_registers ldr
	/* Each snippet has a preamble that loads the trial's own x30. */
	ldr	x30, [x30, SNIPPET]
	br	x30

	.section .finish, "ax"
	.globl	finish
finish:
	msr	tpidr_el0, x30
	mov	x30, MEMORY_ADDRESS
	transfer_registers str
	mrs	x0, tpidr_el0
	str	x0, [x30, REGISTERS + 8 * 30]
	mov	x0, sp
	str	x0, [x30, REGISTERS + 8 * 31]
	add	x1, x30, CONDITIONS
	.irp	condition, CONDITION_NAMES
	cset	w0, \condition
	strb	w0, [x1], 1
	.endr
	transfer_trial __NR_write, 1
	b	_start
