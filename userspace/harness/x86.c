// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What x86-64 kernel objects expect around them. */
#include <asm/prctl.h>
#include <err.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "harness.h"

/*
 * As it loads a module, the kernel patches calls of these to what the CPU
 * needs.
 */
asm(".pushsection .text\n"
    ".globl __fentry__, __x86_return_thunk\n"
    "__fentry__:\n"
    "__x86_return_thunk:\n"
    "	ret\n"
    ".popsection");

/* hweight64() before that patching. It may change no other register. */
asm(".pushsection .text\n"
    ".globl __sw_hweight64\n"
    "__sw_hweight64:\n"
    "	popcnt %rdi, %rax\n"
    "	ret\n"
    ".popsection");

/*
 * The ABI's caller leaves 16-byte alignment; one more return address spoils it.
 */
asm(".pushsection .text\n"
    ".globl harness_call_least_aligned\n"
    "harness_call_least_aligned:\n"
    "	call *%rdi\n"
    "	ret\n"
    ".popsection");

/* The kernel's stack protector reads its canary at %gs:40. */
static __attribute__((__constructor__)) void provide_canary(void)
{
	static const u64 per_cpu[] = { [40 / sizeof(u64)] =
					       0x5746e7c4a9d3b100 };

	if (syscall(SYS_arch_prctl, ARCH_SET_GS, per_cpu))
		err(EXIT_FAILURE, "cannot set the GS base");
}
