/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Stands in for the headers of Linux's assembly files. */
#define SYM_FUNC_START_LOCAL(name) .balign 16; name:
#define SYM_FUNC_START(name) .globl name; SYM_FUNC_START_LOCAL(name)
#define SYM_FUNC_END(name) .type name, %function; .size name, . - name

#ifdef __x86_64__
#define RET ret
#define FRAME_BEGIN
#define FRAME_END
#else
#define L1_CACHE_SHIFT 6
#define CPU_BE(...)

.macro adr_l reg, symbol
	adrp \reg, \symbol
	add \reg, \reg, :lo12:\symbol
.endm

/* Linux saves @count registers; its ChaCha asks for all ten. */
.macro callee_saved op
	\op x29, x30, [sp]
	\op x19, x20, [sp, 16]
	\op x21, x22, [sp, 32]
	\op x23, x24, [sp, 48]
	\op x25, x26, [sp, 64]
	\op x27, x28, [sp, 80]
.endm

.macro frame_push count
	sub sp, sp, 96
	callee_saved stp
.endm

.macro frame_pop
	callee_saved ldp
	add sp, sp, 96
.endm
#endif
