// SPDX-License-Identifier: GPL-2.0 OR MIT
/* NaCl's box: a secretbox under HSalsa20 of an X25519 secret. */
#include "sizes.h"

#include <weft/salsa.h>
#include <weft/x25519.h>

static_assert(WEFT_NACL_KEY_SIZE == WEFT_X25519_KEY_SIZE);

int weft_nacl_box_precompute(u8 *key, size_t key_len, const u8 *private_key,
			     size_t private_len, const u8 *peer_key,
			     size_t peer_len)
{
	static const u8 zeroes[WEFT_HSALSA20_NONCE_SIZE];
	int err;

	err = weft_x25519_shared_secret(key, key_len, private_key, private_len,
					peer_key, peer_len);
	if (err)
		return err;
	return weft_hsalsa20(key, key_len, zeroes, sizeof(zeroes), key,
			     key_len);
}
EXPORT_SYMBOL_GPL(weft_nacl_box_precompute);

int weft_nacl_box(u8 *dst, size_t dst_len, const u8 *src, size_t src_len,
		  const u8 *nonce, size_t nonce_len, const u8 *private_key,
		  size_t private_len, const u8 *peer_key, size_t peer_len)
{
	u8 key[WEFT_NACL_KEY_SIZE];
	int err;

	if (!nacl_seal_fits(dst, dst_len, src, src_len, nonce_len))
		return -EINVAL;
	err = weft_nacl_box_precompute(key, sizeof(key), private_key,
				       private_len, peer_key, peer_len);
	if (err)
		return err;
	err = weft_nacl_secretbox(dst, dst_len, src, src_len, nonce, nonce_len,
				  key, sizeof(key));
	memzero_explicit(key, sizeof(key));
	return err;
}
EXPORT_SYMBOL_GPL(weft_nacl_box);

int weft_nacl_box_open(u8 *dst, size_t dst_len, const u8 *src, size_t src_len,
		       const u8 *nonce, size_t nonce_len, const u8 *private_key,
		       size_t private_len, const u8 *peer_key, size_t peer_len)
{
	u8 key[WEFT_NACL_KEY_SIZE];
	int err;

	if (!nacl_open_fits(dst, dst_len, src, src_len, nonce_len))
		return -EINVAL;
	err = weft_nacl_box_precompute(key, sizeof(key), private_key,
				       private_len, peer_key, peer_len);
	if (err)
		return err;
	err = weft_nacl_secretbox_open(dst, dst_len, src, src_len, nonce,
				       nonce_len, key, sizeof(key));
	memzero_explicit(key, sizeof(key));
	return err;
}
EXPORT_SYMBOL_GPL(weft_nacl_box_open);

int weft_nacl_box_detached(u8 *dst, size_t dst_len, u8 *tag, size_t tag_len,
			   const u8 *src, size_t src_len, const u8 *nonce,
			   size_t nonce_len, const u8 *private_key,
			   size_t private_len, const u8 *peer_key,
			   size_t peer_len)
{
	u8 key[WEFT_NACL_KEY_SIZE];
	int err;

	if (!nacl_sizes_fit(dst, dst_len, tag_len, src, src_len, nonce_len))
		return -EINVAL;
	err = weft_nacl_box_precompute(key, sizeof(key), private_key,
				       private_len, peer_key, peer_len);
	if (err)
		return err;
	err = weft_nacl_secretbox_detached(dst, dst_len, tag, tag_len, src,
					   src_len, nonce, nonce_len, key,
					   sizeof(key));
	memzero_explicit(key, sizeof(key));
	return err;
}
EXPORT_SYMBOL_GPL(weft_nacl_box_detached);

int weft_nacl_box_open_detached(u8 *dst, size_t dst_len, const u8 *tag,
				size_t tag_len, const u8 *src, size_t src_len,
				const u8 *nonce, size_t nonce_len,
				const u8 *private_key, size_t private_len,
				const u8 *peer_key, size_t peer_len)
{
	u8 key[WEFT_NACL_KEY_SIZE];
	int err;

	if (!nacl_sizes_fit(dst, dst_len, tag_len, src, src_len, nonce_len))
		return -EINVAL;
	err = weft_nacl_box_precompute(key, sizeof(key), private_key,
				       private_len, peer_key, peer_len);
	if (err)
		return err;
	err = weft_nacl_secretbox_open_detached(dst, dst_len, tag, tag_len, src,
						src_len, nonce, nonce_len, key,
						sizeof(key));
	memzero_explicit(key, sizeof(key));
	return err;
}
EXPORT_SYMBOL_GPL(weft_nacl_box_open_detached);
