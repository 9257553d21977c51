/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * AES-CBC, and then an HMAC of the associated data, the IV, the ciphertext and a
 * trailer, in that order. A sealed message is the ciphertext followed by the
 * tag. The caller pads the plaintext, and sends the IV.
 *
 * This is ESP (RFC 4303), where the trailer is the upper half of an extended
 * sequence number, or empty. Nothing marks where the associated data ends. So
 * either it has one length under a key, or the trailer states its length, as in
 * RFC 7518, section 5.2.
 *
 * No function here sleeps or allocates. Any number of threads may use a key
 * once it is set.
 *
 * @dst may start at the same byte as @src, and the IV and the associated data
 * may lie in an output. Any other overlap with an output gives the right result
 * or -EINVAL, and a length that wraps the address space gives -EINVAL.
 * The check of long, unordered scatterlists has a limit: see docs/api.md.
 */
#ifndef _WEFT_AES_CBC_HMAC_H
#define _WEFT_AES_CBC_HMAC_H

#include <weft/aes.h>
#include <weft/hash.h>

/* RFC 2104, section 5. */
#define WEFT_AES_CBC_HMAC_MIN_TAG_SIZE 10

/**
 * struct weft_aes_cbc_hmac_key - an expanded key, for its owner to erase
 */
struct weft_aes_cbc_hmac_key {
	/* private: */
	struct weft_aes_key cipher;
	union weft_hash_state inner, outer;
	enum weft_hash_algorithm hash;
	size_t tag_len;
};

/**
 * weft_aes_cbc_hmac_setkey() - expand two independent keys
 * @key: receives them, and is left as it was after an error
 * @hash: %WEFT_SHA1, %WEFT_SHA256, %WEFT_SHA384 or %WEFT_SHA512
 * @cipher_key: the key of AES
 * @cipher_key_len: 16, 24 or 32
 * @mac_key: the key of HMAC
 * @mac_key_len: any length
 * @tag_len: of every message under this key: from
 *	%WEFT_AES_CBC_HMAC_MIN_TAG_SIZE to the hash's digest size
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for another hash or a wrong size.
 */
int __must_check weft_aes_cbc_hmac_setkey(struct weft_aes_cbc_hmac_key *key,
					  enum weft_hash_algorithm hash,
					  const u8 *cipher_key,
					  size_t cipher_key_len,
					  const u8 *mac_key, size_t mac_key_len,
					  size_t tag_len);

/**
 * weft_aes_cbc_hmac_seal() - encrypt and authenticate a buffer
 * @dst: receives @src_len bytes and the tag
 * @src: the plaintext
 * @src_len: a multiple of %WEFT_AES_BLOCK_SIZE
 * @ad: associated data, authenticated but not encrypted
 * @ad_len: any length
 * @iv: must be unpredictable. It is left as it is.
 * @iv_len: %WEFT_AES_BLOCK_SIZE
 * @trailer: more associated data, or NULL
 * @trailer_len: any length
 * @key: from weft_aes_cbc_hmac_setkey()
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -ENOKEY for a key that is zeroed.
 */
int __must_check
weft_aes_cbc_hmac_seal(u8 *dst, const u8 *src, size_t src_len, const u8 *ad,
		       size_t ad_len, const u8 *iv, size_t iv_len,
		       const u8 *trailer, size_t trailer_len,
		       const struct weft_aes_cbc_hmac_key *key);

/**
 * weft_aes_cbc_hmac_open() - check and decrypt a buffer
 * @dst: receives the plaintext
 * @src: the ciphertext and the tag
 * @src_len: their length together
 * @ad: the associated data that was sealed with it
 * @ad_len: any length
 * @iv: the IV
 * @iv_len: %WEFT_AES_BLOCK_SIZE
 * @trailer: more associated data, or NULL
 * @trailer_len: any length
 * @key: from weft_aes_cbc_hmac_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cbc_hmac_seal(), or -EBADMSG if the message was altered.
 * The tag is checked first, so nothing is written then.
 */
int __must_check
weft_aes_cbc_hmac_open(u8 *dst, const u8 *src, size_t src_len, const u8 *ad,
		       size_t ad_len, const u8 *iv, size_t iv_len,
		       const u8 *trailer, size_t trailer_len,
		       const struct weft_aes_cbc_hmac_key *key);

/**
 * weft_aes_cbc_hmac_seal_sg() - encrypt and authenticate a scatterlist
 * @dst: receives @src_len bytes and the tag
 * @src: the plaintext
 * @src_len: a multiple of %WEFT_AES_BLOCK_SIZE
 * @ad: associated data, authenticated but not encrypted
 * @ad_len: any length
 * @iv: must be unpredictable. It is left as it is.
 * @iv_len: %WEFT_AES_BLOCK_SIZE
 * @trailer: more associated data, or NULL
 * @trailer_len: any length
 * @key: from weft_aes_cbc_hmac_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cbc_hmac_seal(), and -EINVAL for a list that is too short.
 */
int __must_check
weft_aes_cbc_hmac_seal_sg(struct scatterlist *dst, struct scatterlist *src,
			  size_t src_len, const u8 *ad, size_t ad_len,
			  const u8 *iv, size_t iv_len, const u8 *trailer,
			  size_t trailer_len,
			  const struct weft_aes_cbc_hmac_key *key);

/**
 * weft_aes_cbc_hmac_open_sg() - check and decrypt a scatterlist
 * @dst: receives the plaintext
 * @src: the ciphertext and the tag
 * @src_len: their length together
 * @ad: the associated data that was sealed with it
 * @ad_len: any length
 * @iv: the IV
 * @iv_len: %WEFT_AES_BLOCK_SIZE
 * @trailer: more associated data, or NULL
 * @trailer_len: any length
 * @key: from weft_aes_cbc_hmac_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cbc_hmac_open(), and -EINVAL for a list that is too short.
 */
int __must_check
weft_aes_cbc_hmac_open_sg(struct scatterlist *dst, struct scatterlist *src,
			  size_t src_len, const u8 *ad, size_t ad_len,
			  const u8 *iv, size_t iv_len, const u8 *trailer,
			  size_t trailer_len,
			  const struct weft_aes_cbc_hmac_key *key);

#endif /* _WEFT_AES_CBC_HMAC_H */
