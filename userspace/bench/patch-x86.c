// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * As it loads a module, the kernel turns each call of the function tracer into
 * a no-op, and each jump to the return thunk into whatever the CPU needs. The
 * peers are built with neither, so Weft's objects lose theirs here.
 */
#include <err.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

#define CALL 0xe8
#define JUMP 0xe9
#define BRANCH_SIZE 5

extern uint8_t __executable_start[], etext[];
extern const uint8_t __fentry__[], __x86_return_thunk[];

static const uint8_t no_op[BRANCH_SIZE] = { 0x0f, 0x1f, 0x44, 0x00, 0x00 };
static const uint8_t plain_return[BRANCH_SIZE] = { 0xc3, 0xcc, 0xcc, 0xcc,
						   0xcc };

static void protect_code(int protection)
{
	if (mprotect(__executable_start, etext - __executable_start,
		     protection))
		err(1, "cannot patch the code");
}

static __attribute__((constructor)) void patch_as_at_load(void)
{
	protect_code(PROT_READ | PROT_WRITE | PROT_EXEC);
	for (uint8_t *code = __executable_start; code + BRANCH_SIZE <= etext;
	     code++) {
		const uint8_t *target;
		int32_t offset;

		memcpy(&offset, code + 1, sizeof(offset));
		target = code + BRANCH_SIZE + offset;
		if (*code == CALL && target == __fentry__)
			memcpy(code, no_op, BRANCH_SIZE);
		else if (*code == JUMP && target == __x86_return_thunk)
			memcpy(code, plain_return, BRANCH_SIZE);
	}
	protect_code(PROT_READ | PROT_EXEC);
}
