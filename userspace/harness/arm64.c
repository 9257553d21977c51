// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What arm64 kernel objects expect around them. */
#include <err.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "harness.h"

#define MRS_SP_EL0 0xd5384100
#define MRS_TPIDR_EL0 0xd53bd040
#define MRS_DESTINATION 0x1f

/* The linker's bounds of the program's code. */
extern u32 __executable_start[], etext[];

/*
 * The kernel's stack protector finds its canary in the task_struct at sp_el0,
 * which a process may not read. This stands at the thread pointer in its stead,
 * provided that the program has no other thread-local data.
 */
static __thread u8 task_struct[8192] __attribute__((__used__));

static void protect_code(int protection)
{
	if (mprotect(__executable_start, (u8 *)etext - (u8 *)__executable_start,
		     protection))
		err(EXIT_FAILURE, "cannot patch the stack protector");
}

/* Unlike a build without the protector, this keeps the module's own frames. */
static __attribute__((__constructor__)) void provide_canary(void)
{
	protect_code(PROT_READ | PROT_WRITE | PROT_EXEC);
	for (u32 *insn = __executable_start; insn < etext; insn++)
		if ((*insn & ~MRS_DESTINATION) == MRS_SP_EL0)
			*insn ^= MRS_SP_EL0 ^ MRS_TPIDR_EL0;
	__builtin___clear_cache((char *)__executable_start, (char *)etext);
	protect_code(PROT_READ | PROT_EXEC);
}

/* The hardware insists on 16 bytes, in the kernel as here. */
void harness_call_least_aligned(void (*function)(void))
{
	function();
}

unsigned long __sw_hweight64(u64 word);

unsigned long __sw_hweight64(u64 word)
{
	return __builtin_popcountll(word);
}
