/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Whether a caller's AES key was ever expanded. */
#ifndef WEFT_AES_KEY_H
#define WEFT_AES_KEY_H

#include <weft/aes.h>

/* Any other number would also lead a core past the round keys. */
static inline bool weft_aes_is_set(const struct weft_aes_schedule *schedule)
{
	return schedule->rounds == 10 || schedule->rounds == 12 ||
	       schedule->rounds == 14;
}

#endif /* WEFT_AES_KEY_H */
