// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "message.h"

#include <err.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

struct message message_map(void)
{
	const size_t first = 77, second = (3UL << 30) + 5;
	u8 *bytes = mmap(NULL, BODY + CHUNK, PROT_READ | PROT_WRITE,
			 MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
	int file = memfd_create("chunk", 0);
	struct message message = { bytes, bytes + BODY };

	if (bytes == MAP_FAILED || file < 0 || ftruncate(file, CHUNK))
		err(EXIT_FAILURE, "cannot reserve a message");
	for (size_t at = 0; at < BODY; at += CHUNK)
		if (mmap(bytes + at, CHUNK, PROT_READ | PROT_WRITE,
			 MAP_SHARED | MAP_FIXED | MAP_POPULATE, file,
			 0) == MAP_FAILED)
			err(EXIT_FAILURE, "cannot map a message");
	close(file);

	harness_sg_set(&message.list[0], bytes, first, false);
	harness_sg_set(&message.list[1], bytes + first, second, false);
	harness_sg_set(&message.list[2], bytes + first + second,
		       BODY + CHUNK - first - second, true);
	return message;
}
