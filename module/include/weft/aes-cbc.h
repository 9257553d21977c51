/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * AES in CBC mode (SP 800-38A): plain, with ciphertext stealing (RFC 3962), and
 * with ESSIV as dm-crypt has it. None authenticates, and none pads. They are
 * for existing formats: new ones want <weft/aes-gcm.h> or <weft/aes-xts.h>.
 *
 * No function here sleeps or allocates. Any number of threads may use a key
 * once it is set.
 *
 * @dst may be the same bytes as @src. An IV may lie in a separate @src, and a
 * sector's number in either. Any other overlap with an output gives the right
 * result or -EINVAL, and a length that wraps the address space gives -EINVAL.
 * The check of long, unordered scatterlists has a limit: see docs/api.md.
 */
#ifndef _WEFT_AES_CBC_H
#define _WEFT_AES_CBC_H

#include <weft/aes.h>

/**
 * struct weft_aes_essiv_key - an expanded key, for its owner to erase after use
 */
struct weft_aes_essiv_key {
	/* private: */
	struct weft_aes_key data;
	struct weft_aes_schedule sector;
};

/**
 * weft_aes_cbc_encrypt() - encrypt a buffer
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: a multiple of %WEFT_AES_BLOCK_SIZE
 * @iv: must be unpredictable. It becomes the last block of ciphertext, if there
 *	is one, so that another call can go on with the same message.
 * @iv_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_setkey()
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -ENOKEY for a key that is zeroed.
 */
int __must_check weft_aes_cbc_encrypt(u8 *dst, const u8 *src, size_t len,
				      u8 *iv, size_t iv_len,
				      const struct weft_aes_key *key);

/**
 * weft_aes_cbc_decrypt() - decrypt a buffer
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: a multiple of %WEFT_AES_BLOCK_SIZE
 * @iv: becomes the last block of ciphertext, if there is one
 * @iv_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cbc_encrypt().
 */
int __must_check weft_aes_cbc_decrypt(u8 *dst, const u8 *src, size_t len,
				      u8 *iv, size_t iv_len,
				      const struct weft_aes_key *key);

/**
 * weft_aes_cts_encrypt() - encrypt a buffer, with ciphertext stealing
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: at least %WEFT_AES_BLOCK_SIZE
 * @iv: becomes RFC 3962's next IV: the last block of ciphertext but one, or the
 *	only one
 * @iv_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_setkey()
 *
 * The last two blocks change places even if both are whole. NIST calls this CS3.
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cbc_encrypt().
 */
int __must_check weft_aes_cts_encrypt(u8 *dst, const u8 *src, size_t len,
				      u8 *iv, size_t iv_len,
				      const struct weft_aes_key *key);

/**
 * weft_aes_cts_decrypt() - decrypt a buffer, with ciphertext stealing
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: at least %WEFT_AES_BLOCK_SIZE
 * @iv: as for weft_aes_cts_encrypt()
 * @iv_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cbc_encrypt().
 */
int __must_check weft_aes_cts_decrypt(u8 *dst, const u8 *src, size_t len,
				      u8 *iv, size_t iv_len,
				      const struct weft_aes_key *key);

/**
 * weft_aes_essiv_setkey() - expand a key for ESSIV
 * @key: receives it, and is left as it was after an error
 * @bytes: the AES key of the data. Its SHA-256 is the key of the IVs.
 * @len: 16, 24 or 32
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for a wrong size.
 */
int __must_check weft_aes_essiv_setkey(struct weft_aes_essiv_key *key,
				       const u8 *bytes, size_t len);

/**
 * weft_aes_essiv_encrypt() - encrypt a sector in a buffer
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: a multiple of %WEFT_AES_BLOCK_SIZE
 * @sector: its number, little-endian. It is left as it is.
 * @sector_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_essiv_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cbc_encrypt().
 */
int __must_check weft_aes_essiv_encrypt(u8 *dst, const u8 *src, size_t len,
					const u8 *sector, size_t sector_len,
					const struct weft_aes_essiv_key *key);

/**
 * weft_aes_essiv_decrypt() - decrypt a sector in a buffer
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: a multiple of %WEFT_AES_BLOCK_SIZE
 * @sector: its number, little-endian. It is left as it is.
 * @sector_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_essiv_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cbc_encrypt().
 */
int __must_check weft_aes_essiv_decrypt(u8 *dst, const u8 *src, size_t len,
					const u8 *sector, size_t sector_len,
					const struct weft_aes_essiv_key *key);

/**
 * weft_aes_cbc_encrypt_sg() - encrypt a scatterlist
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: a multiple of %WEFT_AES_BLOCK_SIZE
 * @iv: as for weft_aes_cbc_encrypt()
 * @iv_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cbc_encrypt(). A list that is too short is -EINVAL, and
 * nothing is written then.
 */
int __must_check weft_aes_cbc_encrypt_sg(struct scatterlist *dst,
					 struct scatterlist *src, size_t len,
					 u8 *iv, size_t iv_len,
					 const struct weft_aes_key *key);

/**
 * weft_aes_cbc_decrypt_sg() - decrypt a scatterlist
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: a multiple of %WEFT_AES_BLOCK_SIZE
 * @iv: as for weft_aes_cbc_decrypt()
 * @iv_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cbc_encrypt(). A list that is too short is -EINVAL, and
 * nothing is written then.
 */
int __must_check weft_aes_cbc_decrypt_sg(struct scatterlist *dst,
					 struct scatterlist *src, size_t len,
					 u8 *iv, size_t iv_len,
					 const struct weft_aes_key *key);

/**
 * weft_aes_cts_encrypt_sg() - encrypt a scatterlist, with ciphertext stealing
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: at least %WEFT_AES_BLOCK_SIZE
 * @iv: as for weft_aes_cts_encrypt()
 * @iv_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cbc_encrypt(). A list that is too short is -EINVAL, and
 * nothing is written then.
 */
int __must_check weft_aes_cts_encrypt_sg(struct scatterlist *dst,
					 struct scatterlist *src, size_t len,
					 u8 *iv, size_t iv_len,
					 const struct weft_aes_key *key);

/**
 * weft_aes_cts_decrypt_sg() - decrypt a scatterlist, with ciphertext stealing
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: at least %WEFT_AES_BLOCK_SIZE
 * @iv: as for weft_aes_cts_decrypt()
 * @iv_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cbc_encrypt(). A list that is too short is -EINVAL, and
 * nothing is written then.
 */
int __must_check weft_aes_cts_decrypt_sg(struct scatterlist *dst,
					 struct scatterlist *src, size_t len,
					 u8 *iv, size_t iv_len,
					 const struct weft_aes_key *key);

/**
 * weft_aes_essiv_encrypt_sg() - encrypt a sector in a scatterlist
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: a multiple of %WEFT_AES_BLOCK_SIZE
 * @sector: as for weft_aes_essiv_encrypt()
 * @sector_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_essiv_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cbc_encrypt(). A list that is too short is -EINVAL, and
 * nothing is written then.
 */
int __must_check
weft_aes_essiv_encrypt_sg(struct scatterlist *dst, struct scatterlist *src,
			  size_t len, const u8 *sector, size_t sector_len,
			  const struct weft_aes_essiv_key *key);

/**
 * weft_aes_essiv_decrypt_sg() - decrypt a sector in a scatterlist
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: a multiple of %WEFT_AES_BLOCK_SIZE
 * @sector: as for weft_aes_essiv_decrypt()
 * @sector_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_essiv_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cbc_encrypt(). A list that is too short is -EINVAL, and
 * nothing is written then.
 */
int __must_check
weft_aes_essiv_decrypt_sg(struct scatterlist *dst, struct scatterlist *src,
			  size_t len, const u8 *sector, size_t sector_len,
			  const struct weft_aes_essiv_key *key);

#endif /* _WEFT_AES_CBC_H */
