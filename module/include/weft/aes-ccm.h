/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * AES-CCM (SP 800-38C, RFC 3610). A sealed message is the ciphertext followed by
 * the tag. A key must never seal twice with one nonce.
 *
 * A longer nonce leaves less room for the plaintext's length: that must be under
 * 2^16 bytes with a nonce of 13, and under 2^24 with one of 12.
 *
 * No function here sleeps or allocates. Any number of threads may use a key
 * once it is set.
 *
 * @dst may start at the same byte as @src, and the nonce and the associated
 * data may lie in an output. Any other overlap with an output gives the right
 * result or -EINVAL, and a length that wraps the address space gives -EINVAL.
 * The check of long, unordered scatterlists has a limit: see docs/api.md.
 */
#ifndef _WEFT_AES_CCM_H
#define _WEFT_AES_CCM_H

#include <weft/aes.h>

#define WEFT_AES_CCM_MIN_NONCE_SIZE 7
#define WEFT_AES_CCM_MAX_NONCE_SIZE 13
#define WEFT_AES_CCM_MAX_TAG_SIZE 16

/* Of the plaintext with any nonce, and of the associated data. */
#define WEFT_AES_CCM_MAX_LEN 0xffffffffULL

/**
 * struct weft_aes_ccm_key - an expanded key, for its owner to erase after use
 */
struct weft_aes_ccm_key {
	/* private: */
	struct weft_aes_schedule cipher;
	size_t tag_len;
};

/**
 * weft_aes_ccm_setkey() - expand a key
 * @key: receives it, and is left as it was after an error
 * @bytes: the key
 * @len: 16, 24 or 32
 * @tag_len: of every message under this key: an even number from 4 to 16
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for a wrong size.
 */
int __must_check weft_aes_ccm_setkey(struct weft_aes_ccm_key *key,
				     const u8 *bytes, size_t len,
				     size_t tag_len);

/**
 * weft_aes_ccm_seal() - encrypt and authenticate a buffer
 * @dst: receives @src_len bytes and the tag
 * @src: the plaintext
 * @src_len: up to what the nonce allows, and %WEFT_AES_CCM_MAX_LEN
 * @ad: associated data, authenticated but not encrypted
 * @ad_len: up to %WEFT_AES_CCM_MAX_LEN
 * @nonce: the nonce
 * @nonce_len: from 7 to 13
 * @key: from weft_aes_ccm_setkey()
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -ENOKEY for a key that is zeroed.
 */
int __must_check weft_aes_ccm_seal(u8 *dst, const u8 *src, size_t src_len,
				   const u8 *ad, size_t ad_len, const u8 *nonce,
				   size_t nonce_len,
				   const struct weft_aes_ccm_key *key);

/**
 * weft_aes_ccm_open() - check and decrypt a buffer
 * @dst: receives the plaintext, which is unchecked until the call returns
 * @src: the ciphertext and the tag
 * @src_len: their length together
 * @ad: the associated data that was sealed with it
 * @ad_len: up to %WEFT_AES_CCM_MAX_LEN
 * @nonce: the nonce
 * @nonce_len: from 7 to 13
 * @key: from weft_aes_ccm_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_ccm_seal(), or -EBADMSG if the message was altered, and
 * then the plaintext in @dst is zeroed.
 */
int __must_check weft_aes_ccm_open(u8 *dst, const u8 *src, size_t src_len,
				   const u8 *ad, size_t ad_len, const u8 *nonce,
				   size_t nonce_len,
				   const struct weft_aes_ccm_key *key);

/**
 * weft_aes_ccm_seal_sg() - encrypt and authenticate a scatterlist
 * @dst: receives @src_len bytes and the tag
 * @src: the plaintext
 * @src_len: as for weft_aes_ccm_seal()
 * @ad: associated data, authenticated but not encrypted
 * @ad_len: up to %WEFT_AES_CCM_MAX_LEN
 * @nonce: the nonce
 * @nonce_len: from 7 to 13
 * @key: from weft_aes_ccm_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_ccm_seal(), and -EINVAL for a list that is too short.
 */
int __must_check weft_aes_ccm_seal_sg(struct scatterlist *dst,
				      struct scatterlist *src, size_t src_len,
				      const u8 *ad, size_t ad_len,
				      const u8 *nonce, size_t nonce_len,
				      const struct weft_aes_ccm_key *key);

/**
 * weft_aes_ccm_open_sg() - check and decrypt a scatterlist
 * @dst: receives the plaintext, which is unchecked until the call returns
 * @src: the ciphertext and the tag
 * @src_len: their length together
 * @ad: the associated data that was sealed with it
 * @ad_len: up to %WEFT_AES_CCM_MAX_LEN
 * @nonce: the nonce
 * @nonce_len: from 7 to 13
 * @key: from weft_aes_ccm_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_ccm_open(), and -EINVAL for a list that is too short.
 */
int __must_check weft_aes_ccm_open_sg(struct scatterlist *dst,
				      struct scatterlist *src, size_t src_len,
				      const u8 *ad, size_t ad_len,
				      const u8 *nonce, size_t nonce_len,
				      const struct weft_aes_ccm_key *key);

#endif /* _WEFT_AES_CCM_H */
