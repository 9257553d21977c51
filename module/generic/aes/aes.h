/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* AES keys and single blocks. Sizes are the caller's to check. */
#ifndef WEFT_AES_MODE_H
#define WEFT_AES_MODE_H

#include "aes/cores.h"

/* Whether it was ever expanded. Any other number leads past the round keys. */
static inline bool weft_aes_is_set(const struct weft_aes_schedule *schedule)
{
	return schedule->rounds == 10 || schedule->rounds == 12 ||
	       schedule->rounds == 14;
}

static inline bool weft_aes_key_size_is_valid(size_t len)
{
	return len == WEFT_AES_128_KEY_SIZE || len == WEFT_AES_192_KEY_SIZE ||
	       len == WEFT_AES_256_KEY_SIZE;
}

/* A shorter key does not overwrite these, and they give away the key before. */
static inline void weft_aes_clear_long_keys(struct weft_aes_schedule *schedule)
{
	memset((u8 *)schedule->keys + 11 * WEFT_AES_BLOCK_SIZE, 0,
	       4 * WEFT_AES_BLOCK_SIZE);
}

/* Every tier makes the same schedules. @inverse may be NULL. */
void weft_aes_expand_key(enum weft_tier tier, struct weft_aes_schedule *forward,
			 struct weft_aes_schedule *inverse, const u8 *key,
			 size_t len);

void weft_aes_crypt_block(enum weft_tier tier, const struct weft_aes_key *key,
			  bool decrypting, u8 *dst, const u8 *src);

#endif /* WEFT_AES_MODE_H */
