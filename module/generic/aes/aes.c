// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES keys and single blocks. */
#include "aes/aes.h"

#include "dispatch/simd.h"

void weft_aes_expand_key(enum weft_tier tier, struct weft_aes_schedule *forward,
			 struct weft_aes_schedule *inverse, const u8 *key,
			 size_t len)
{
	struct weft_simd simd __no_auto_init;

	weft_aes_clear_long_keys(forward);
	if (inverse)
		weft_aes_clear_long_keys(inverse);

	weft_simd_init(&simd, tier);
	tier = weft_simd_reserve(&simd, len);
	call_aes_core(tier, aes_expand, forward, key, len);
	if (inverse)
		call_aes_core(tier, aes_invert, inverse, forward);
	weft_simd_close(&simd);
}

void weft_aes_crypt_block(enum weft_tier tier, const struct weft_aes_key *key,
			  bool decrypting, u8 *dst, const u8 *src)
{
	struct weft_simd simd __no_auto_init;

	weft_simd_init(&simd, tier);
	tier = weft_simd_reserve(&simd, WEFT_AES_BLOCK_SIZE);
	if (decrypting)
		call_aes_core(tier, aes_inverse_cipher, &key->inverse, dst,
			      src);
	else
		call_aes_core(tier, aes_cipher, &key->forward, dst, src);
	weft_simd_close(&simd);
}
