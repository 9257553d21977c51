// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <sys/mman.h>
#include <unistd.h>

#include "arena.h"
#include "test.h"

/* A stray write that lands further away is left to the guard pages. */
#define MARGIN (2 * MAX_MISALIGNMENT)

static void reserve(struct arena *arena, size_t len)
{
	size_t page;
	u8 *map;

	if ((size_t)(arena->end - arena->start) >= len)
		return;
	page = sysconf(_SC_PAGESIZE);
	if (arena->start)
		munmap(arena->start - page,
		       arena->end - arena->start + 2 * page);

	len = (len / page + 1) * page;
	map = mmap(NULL, len + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS,
		   -1, 0);
	assert_ptr_not_equal(map, MAP_FAILED);
	arena->start = map + page;
	arena->end = arena->start + len;
	assert_int_equal(mprotect(arena->start, len, PROT_READ | PROT_WRITE),
			 0);
}

static size_t margin_before(const struct arena *arena)
{
	return min_t(size_t, MARGIN, arena->buffer - arena->start);
}

static size_t margin_after(const struct arena *arena)
{
	return min_t(size_t, MARGIN, arena->end - arena->buffer - arena->len);
}

u8 *arena_place(struct arena *arena, size_t len, enum placement placement,
		size_t misalignment)
{
	reserve(arena, MARGIN + MAX_MISALIGNMENT + len + MARGIN);
	arena->len = len;
	if (placement == BEFORE_GUARD_PAGE)
		arena->buffer = arena->end - len;
	else if (placement == AFTER_GUARD_PAGE)
		arena->buffer = arena->start;
	else
		arena->buffer =
			arena->start + MARGIN + misalignment % MAX_MISALIGNMENT;

	memset(arena->buffer - margin_before(arena), PAINT,
	       margin_before(arena) + len + margin_after(arena));
	return arena->buffer;
}

bool arena_margins_intact(const struct arena *arena)
{
	return all_bytes_are(arena->buffer - margin_before(arena),
			     margin_before(arena), PAINT) &&
	       all_bytes_are(arena->buffer + arena->len, margin_after(arena),
			     PAINT);
}

bool all_bytes_are(const u8 *bytes, size_t len, u8 value)
{
	return !len ||
	       (bytes[0] == value && !memcmp(bytes, bytes + 1, len - 1));
}
