/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Stands in for the headers of Linux's assembly files. */
#define SYM_FUNC_START_LOCAL(name) .balign 16; name:
#define SYM_FUNC_START(name) .globl name; SYM_FUNC_START_LOCAL(name)
#define SYM_TYPED_FUNC_START SYM_FUNC_START
#define SYM_FUNC_ALIAS_LOCAL(alias, name) .set alias, name
#define SYM_INNER_LABEL(name, linkage) name:
#define SYM_FUNC_END(name) .type name, %function; .size name, . - name

#ifdef __x86_64__
#define RET ret
#define ANNOTATE_NOENDBR
#define FRAME_BEGIN
#define FRAME_END
#else
#define IS_ENABLED(option) (option)
#define CONFIG_CRYPTO_LIB_AES_CBC_MACS 1
#define L1_CACHE_SHIFT 6
#define CPU_BE(...)
#define CPU_LE(...) __VA_ARGS__

/* So that a macro can name the lower half of a register that it is given. */
.irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
wx\n .req w\n
.endr

/* No other task waits for the CPU. */
.macro cond_yield arguments:vararg
.endm

.macro mov_q reg, value
	ldr \reg, =\value
.endm

.macro adr_l reg, symbol
	adrp \reg, \symbol
	add \reg, \reg, :lo12:\symbol
.endm

.macro ldr_l reg, symbol, address
	adrp \address, \symbol
	ldr \reg, [\address, :lo12:\symbol]
.endm

/* The frame record, and the pairs that hold the first so many saved registers. */
.macro saved_pair op, index, first, second
	.if 16 * \index < .Lframe_local_offset
	\op \first, \second, [sp, 16 * \index]
	.endif
.endm

.macro callee_saved op
	saved_pair \op, 0, x29, x30
	saved_pair \op, 1, x19, x20
	saved_pair \op, 2, x21, x22
	saved_pair \op, 3, x23, x24
	saved_pair \op, 4, x25, x26
	saved_pair \op, 5, x27, x28
.endm

.macro frame_push count
	.set .Lframe_local_offset, 16 + (\count + 1) / 2 * 16
	sub sp, sp, .Lframe_local_offset
	callee_saved stp
	mov x29, sp
.endm

.macro frame_pop
	callee_saved ldp
	add sp, sp, .Lframe_local_offset
.endm
#endif
