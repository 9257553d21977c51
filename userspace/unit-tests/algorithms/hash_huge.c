// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * A message of over 4 GiB, whose length overflows any count of 32 bits. The
 * digests are stored, which halves the time. They are from Python's hashlib:
 *
 *	b"first" + bytes(2**32 + 1000) + b"last"
 */
#include <sys/mman.h>

#include "hash_family.h"
#include "template/guard.h"
#include "template/settings.h"
#include "template/test.h"

#define FIRST "first"
#define LAST "last"
#define ZEROES ((1UL << 32) + 1000)
#define LEN (strlen(FIRST) + ZEROES + strlen(LAST))

/* Pages that are only read take no memory. */
static u8 *map_message(void)
{
	u8 *message = mmap(NULL, LEN, PROT_READ | PROT_WRITE,
			   MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);

	assert_ptr_not_equal(message, MAP_FAILED);
	madvise(message, LEN, MADV_HUGEPAGE);
	memcpy(message, FIRST, strlen(FIRST));
	memcpy(message + LEN - strlen(LAST), LAST, strlen(LAST));
	return message;
}

void check_huge_message(const struct subject *subject)
{
	struct weft_hasher hasher = hasher_of(subject->adapter, subject->tier);
	u8 digest[WEFT_HASH_MAX_DIGEST_SIZE], expected[sizeof(digest)];
	u8 *message = map_message();
	union weft_hash_state state;

	from_hex(expected, hasher.digest_len,
		 hash_of(subject->adapter)->huge_digest);
	guard_reset(0);

	/* One update is huge itself, and another comes after it. */
	weft_hasher_start(&hasher, &state, NULL, 0);
	weft_hasher_update(&hasher, &state, message, 13);
	weft_hasher_update(&hasher, &state, message + 13, LEN - 13 - 300);
	weft_hasher_update(&hasher, &state, message + LEN - 300, 300);
	weft_hasher_finish(&hasher, &state, digest);
	assert_memory_equal(digest, expected, hasher.digest_len);

	if (settings.effort == EFFORT_LONG) {
		memset(digest, 0, sizeof(digest));
		weft_hasher_digest(&hasher, digest, message, LEN);
		assert_memory_equal(digest, expected, hasher.digest_len);
	}
	assert_null(guard_fault(1UL << subject->tier));
	munmap(message, LEN);
}
