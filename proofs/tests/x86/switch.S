/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Calls a snippet with every register taken from runner.c's `current`. */
	.intel_syntax noprefix
	.altmacro

#define CONDITIONS_AT (16 * 8)
#define VECTORS_AT (CONDITIONS_AT + 16)

.macro move load, instruction, register, offset
	.if \load
	\instruction \register, [current + \offset]
	.else
	\instruction [current + \offset], \register
	.endif
.endm

.macro move_vector load, n
	.if VECTOR_BYTES == 64
	move \load, vmovdqu64, zmm\n, %(VECTORS_AT + 64 * \n)
	.else
	move \load, vmovdqu, ymm\n, %(VECTORS_AT + 32 * \n)
	.endif
.endm

.macro move_all load
	n = 0
	.irp name, rax, rcx, rdx, rbx, rsp, rbp, rsi, rdi, r8, r9, r10, r11, r12, r13, r14, r15
	move \load, mov, \name, %(8 * n)
	n = n + 1
	.endr
	n = 0
	.rept VECTORS
	move_vector \load, %n
	n = n + 1
	.endr
.endm

	.lcomm snippet, 8
	.lcomm own_stack, 8

	.text
	.globl call_on_current, __x86_return_thunk
call_on_current:
	.irp name, rbx, rbp, r12, r13, r14, r15
	push \name
	.endr
	mov [snippet], rdi
	mov [own_stack], rsp
	move_all 1

	/* As in the model, the state's stack pointer is at the return address. */
	add rsp, 8
	call [snippet]
	mov qword ptr [rsp - 8], 0

	move_all 0
	n = 0
	.irp code, o, no, b, ae, e, ne, be, a, s, ns, p, np, l, ge, le, g
	set\code byte ptr [current + CONDITIONS_AT + n]
	n = n + 1
	.endr
	mov rsp, [own_stack]
	.irp name, r15, r14, r13, r12, rbp, rbx
	pop \name
	.endr
__x86_return_thunk:
	ret

	.section .note.GNU-stack, "", @progbits
