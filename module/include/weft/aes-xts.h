/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * XTS-AES (IEEE 1619), with ciphertext stealing. It is for storage, and does
 * not authenticate. The standard allows a data unit 2^20 blocks at most: like
 * the kernel, Weft leaves that to the caller.
 *
 * No function here sleeps or allocates. Any number of threads may use a key
 * once it is set.
 *
 * @dst may be the same bytes as @src, and the tweak may lie in @dst. Any other
 * overlap with an output gives the right result or -EINVAL, and a length that
 * wraps the address space gives -EINVAL.
 * The check of long, unordered scatterlists has a limit: see docs/api.md.
 */
#ifndef _WEFT_AES_XTS_H
#define _WEFT_AES_XTS_H

#include <weft/aes.h>

/**
 * struct weft_aes_xts_key - an expanded key, for its owner to erase after use
 */
struct weft_aes_xts_key {
	/* private: */
	struct weft_aes_key data;
	struct weft_aes_schedule tweak;
};

/**
 * weft_aes_xts_setkey() - expand a key
 * @key: receives it, and is left as it was after an error
 * @bytes: the AES key of the data, and then that of the tweaks
 * @len: 32, 48 or 64
 *
 * Equal halves weaken XTS. They are accepted, as the kernel does by default, so
 * that existing volumes open.
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for a wrong size.
 */
int __must_check weft_aes_xts_setkey(struct weft_aes_xts_key *key,
				     const u8 *bytes, size_t len);

/**
 * weft_aes_xts_encrypt() - encrypt a data unit in a buffer
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: at least %WEFT_AES_BLOCK_SIZE
 * @tweak: the unit's number, little-endian. It is left as it is.
 * @tweak_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_xts_setkey()
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -ENOKEY for a key that is zeroed.
 */
int __must_check weft_aes_xts_encrypt(u8 *dst, const u8 *src, size_t len,
				      const u8 *tweak, size_t tweak_len,
				      const struct weft_aes_xts_key *key);

/**
 * weft_aes_xts_decrypt() - decrypt a data unit in a buffer
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: at least %WEFT_AES_BLOCK_SIZE
 * @tweak: the unit's number, little-endian. It is left as it is.
 * @tweak_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_xts_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_xts_encrypt().
 */
int __must_check weft_aes_xts_decrypt(u8 *dst, const u8 *src, size_t len,
				      const u8 *tweak, size_t tweak_len,
				      const struct weft_aes_xts_key *key);

/**
 * weft_aes_xts_encrypt_sg() - encrypt a data unit in a scatterlist
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: at least %WEFT_AES_BLOCK_SIZE
 * @tweak: the unit's number, little-endian. It is left as it is.
 * @tweak_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_xts_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_xts_encrypt(). A list that is too short is -EINVAL, and
 * nothing is written then.
 */
int __must_check weft_aes_xts_encrypt_sg(struct scatterlist *dst,
					 struct scatterlist *src, size_t len,
					 const u8 *tweak, size_t tweak_len,
					 const struct weft_aes_xts_key *key);

/**
 * weft_aes_xts_decrypt_sg() - decrypt a data unit in a scatterlist
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: at least %WEFT_AES_BLOCK_SIZE
 * @tweak: the unit's number, little-endian. It is left as it is.
 * @tweak_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_xts_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_xts_encrypt(). A list that is too short is -EINVAL, and
 * nothing is written then.
 */
int __must_check weft_aes_xts_decrypt_sg(struct scatterlist *dst,
					 struct scatterlist *src, size_t len,
					 const u8 *tweak, size_t tweak_len,
					 const struct weft_aes_xts_key *key);

#endif /* _WEFT_AES_XTS_H */
