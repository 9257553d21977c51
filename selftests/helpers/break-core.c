// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Makes one function in a module return at once, like a core that a bad
 * compiler or CPU computes wrongly. It changes the file in place.
 *
 * Usage: break-core MODULE_FILE FUNCTION
 */

#include <elf.h>
#include <err.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

#define X86_ENDBR "\xf3\x0f\x1e\xfa"
#define X86_RET "\xc3"
#define ARM64_RET "\xc0\x03\x5f\xd6"

/* On arm64, the loader would write an address into the return instruction. */
static void drop_relocations(char *file, const Elf64_Sym *function)
{
	const Elf64_Ehdr *header = (void *)file;
	const Elf64_Shdr *sections = (void *)(file + header->e_shoff);

	for (size_t i = 0; i < header->e_shnum; i++) {
		const Elf64_Shdr *table = &sections[i];
		Elf64_Rela *relocation = (void *)(file + table->sh_offset);

		if (table->sh_type != SHT_RELA ||
		    table->sh_info != function->st_shndx)
			continue;
		for (size_t left = table->sh_size / sizeof(*relocation); left;
		     left--, relocation++)
			if (relocation->r_offset == function->st_value)
				relocation->r_info = R_AARCH64_NONE;
	}
}

static const Elf64_Sym *find_function(char *file, const char *name)
{
	const Elf64_Ehdr *header = (void *)file;
	const Elf64_Shdr *sections = (void *)(file + header->e_shoff);

	for (size_t i = 0; i < header->e_shnum; i++) {
		const Elf64_Shdr *table = &sections[i];
		const Elf64_Sym *symbol = (void *)(file + table->sh_offset);
		const char *names = file + sections[table->sh_link].sh_offset;

		if (table->sh_type != SHT_SYMTAB)
			continue;
		for (size_t left = table->sh_size / sizeof(*symbol); left;
		     left--, symbol++)
			if (ELF64_ST_TYPE(symbol->st_info) == STT_FUNC &&
			    !strcmp(names + symbol->st_name, name))
				return symbol;
	}
	errx(EXIT_FAILURE, "no function is named %s", name);
}

int main(int argc, char **argv)
{
	const Elf64_Shdr *sections;
	const Elf64_Sym *function;
	const Elf64_Ehdr *header;
	struct stat status;
	char *file, *code;
	int fd;

	if (argc != 3)
		errx(2, "usage: MODULE_FILE FUNCTION");
	fd = open(argv[1], O_RDWR);
	if (fd < 0 || fstat(fd, &status))
		err(EXIT_FAILURE, "%s", argv[1]);
	file = mmap(NULL, status.st_size, PROT_READ | PROT_WRITE, MAP_SHARED,
		    fd, 0);
	if (file == MAP_FAILED)
		err(EXIT_FAILURE, "%s", argv[1]);
	if (memcmp(file, ELFMAG, SELFMAG))
		errx(EXIT_FAILURE, "%s is not an ELF file", argv[1]);

	header = (void *)file;
	sections = (void *)(file + header->e_shoff);
	function = find_function(file, argv[2]);
	code = file + sections[function->st_shndx].sh_offset +
	       function->st_value;
	drop_relocations(file, function);
	/* The module loader insists on finding this where it was. */
	if (!memcmp(code, X86_ENDBR, strlen(X86_ENDBR)))
		code += strlen(X86_ENDBR);

	if (header->e_machine == EM_X86_64)
		memcpy(code, X86_RET, strlen(X86_RET));
	else if (header->e_machine == EM_AARCH64)
		memcpy(code, ARM64_RET, strlen(ARM64_RET));
	else
		errx(EXIT_FAILURE,
		     "no return instruction is known for this CPU");
	return 0;
}
