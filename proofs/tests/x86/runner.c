// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Reads trials from standard input, and runs each on the processor. Prints a
 * line for each: "fault", "illegal", or the index and value of each word that
 * changed.
 */
#include <err.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

#include "switch.h"

/* switch.S and processor.py have the same layout. */
struct state {
	uint64_t registers[16];
	uint8_t conditions[16];
	uint8_t vectors[VECTORS][VECTOR_BYTES];
	uint8_t memory[MEMORY_BYTES];
};

union words {
	struct state state;
	uint64_t word[sizeof(struct state) / sizeof(uint64_t)];
};

union words current;

static sigjmp_buf faulted;

static void on_fault(int signal)
{
	siglongjmp(faulted, signal);
}

/* A snippet's stack pointer is in the small memory under test. */
static void catch_faults(void)
{
	static char space[1 << 16];
	stack_t stack = { .ss_sp = space, .ss_size = sizeof(space) };
	struct sigaction action = {
		.sa_handler = on_fault,
		.sa_flags = SA_ONSTACK | SA_NODEFER,
	};

	if (sigaltstack(&stack, NULL) || sigaction(SIGSEGV, &action, NULL) ||
	    sigaction(SIGILL, &action, NULL))
		err(1, "signals");
}

static void run(uint64_t snippet, const union words *start, void *memory)
{
	switch (sigsetjmp(faulted, 0)) {
	case SIGSEGV:
		puts("fault");
		return;
	case SIGILL:
		puts("illegal");
		return;
	}

	current = *start;
	memcpy(memory, current.state.memory, MEMORY_BYTES);
	call_on_current(snippets[snippet]);
	memcpy(current.state.memory, memory, MEMORY_BYTES);

	for (size_t i = 0; i < sizeof(current) / sizeof(uint64_t); i++)
		if (current.word[i] != start->word[i])
			printf("%zx:%lx ", i, current.word[i]);
	puts("end");
}

int main(void)
{
	void *memory = mmap((void *)MEMORY_ADDRESS, MEMORY_BYTES,
			    PROT_READ | PROT_WRITE,
			    MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE,
			    -1, 0);
	struct {
		uint64_t snippet;
		union words start;
	} trial;

	if (memory == MAP_FAILED)
		err(1, "mmap");
	catch_faults();
	while (fread(&trial, sizeof(trial), 1, stdin))
		run(trial.snippet, &trial.start, memory);
	return 0;
}
