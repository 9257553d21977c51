/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef WEFT_TAG_H
#define WEFT_TAG_H

#include "platform.h"

/* Returns 0 or -EBADMSG, in a time that depends on @len alone. */
static __always_inline int tag_verdict(const u8 *a, const u8 *b, size_t len)
{
	u64 difference = 0;
	int err;

	if (likely(len == 16))
		difference =
			(get_unaligned_le64(a) ^ get_unaligned_le64(b)) |
			(get_unaligned_le64(a + 8) ^ get_unaligned_le64(b + 8));
	else if (len % sizeof(u32) == 0)
		for (size_t i = 0; i < len; i += sizeof(u32)) {
			difference |= get_unaligned_le32(a + i) ^
				      get_unaligned_le32(b + i);
			OPTIMIZER_HIDE_VAR(difference);
		}
	else
		for (size_t i = 0; i < len; i++) {
			difference |= a[i] ^ b[i];
			OPTIMIZER_HIDE_VAR(difference);
		}

	/*
	 * Lest the compiler test one half at a time, or keep more than the
	 * verdict.
	 */
	OPTIMIZER_HIDE_VAR(difference);
	err = -(difference != 0) & -EBADMSG;
	OPTIMIZER_HIDE_VAR(err);
	return err;
}

#endif /* WEFT_TAG_H */
