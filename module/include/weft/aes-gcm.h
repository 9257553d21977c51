/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The AES-GCM AEAD (SP 800-38D), with 96-bit nonces. A sealed message is the
 * ciphertext followed by the tag. A key must never seal twice with one nonce.
 *
 * No function here sleeps or allocates. Any number of threads may use a key
 * once it is set.
 *
 * @dst may start at the same byte as @src, and the nonce and the associated
 * data may lie in an output. Any other overlap with an output gives the right
 * result or -EINVAL, and a length that wraps the address space gives -EINVAL.
 * The check of long, unordered scatterlists has a limit: see docs/api.md.
 */
#ifndef _WEFT_AES_GCM_H
#define _WEFT_AES_GCM_H

#include <weft/aes.h>

#define WEFT_AES_GCM_NONCE_SIZE 12
#define WEFT_AES_GCM_TAG_SIZE 16

/* Beyond 2^32 - 2 blocks, the counter would wrap. */
#define WEFT_AES_GCM_MAX_LEN (16 * 0xfffffffeULL)

/* The powers of GHASH's key. Only Weft may look inside. */
struct weft_ghash_key {
	u8 powers[16][WEFT_AES_BLOCK_SIZE];
	u8 folded[16][WEFT_AES_BLOCK_SIZE];
};

/**
 * struct weft_aes_gcm_key - an expanded key, for its owner to erase after use
 *
 * It works at any address, and a little faster at the start of a cache line.
 */
struct weft_aes_gcm_key {
	/* private: */
	struct weft_ghash_key hash;
	struct weft_aes_schedule cipher;
	size_t tag_len;
};

/**
 * weft_aes_gcm_setkey() - expand a key
 * @key: receives it, and is left as it was after an error
 * @bytes: the key
 * @len: 16, 24 or 32
 * @tag_len: of every message under this key: %WEFT_AES_GCM_TAG_SIZE, or for a
 *	protocol that truncates it 4, 8, or 12 to 15
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for a wrong size.
 */
int __must_check weft_aes_gcm_setkey(struct weft_aes_gcm_key *key,
				     const u8 *bytes, size_t len,
				     size_t tag_len);

/**
 * weft_aes_gcm_seal() - encrypt and authenticate a buffer
 * @dst: receives @src_len bytes, and then the tag
 * @src: the plaintext
 * @src_len: at most %WEFT_AES_GCM_MAX_LEN
 * @ad: associated data, authenticated but not encrypted
 * @ad_len: any length
 * @nonce: the nonce
 * @nonce_len: %WEFT_AES_GCM_NONCE_SIZE
 * @key: from weft_aes_gcm_setkey()
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -ENOKEY for a key that is zeroed.
 */
int __must_check weft_aes_gcm_seal(u8 *dst, const u8 *src, size_t src_len,
				   const u8 *ad, size_t ad_len, const u8 *nonce,
				   size_t nonce_len,
				   const struct weft_aes_gcm_key *key);

/**
 * weft_aes_gcm_open() - check and decrypt a buffer
 * @dst: receives @src_len bytes, less those of the tag
 * @src: the ciphertext and the tag
 * @src_len: their length together
 * @ad: the associated data that was sealed with it
 * @ad_len: any length
 * @nonce: the nonce
 * @nonce_len: %WEFT_AES_GCM_NONCE_SIZE
 * @key: from weft_aes_gcm_setkey()
 *
 * @dst holds unchecked plaintext while the call runs, so nothing else may read
 * it until then.
 *
 * Context: Any but NMI.
 * Return: 0; -EBADMSG if the message was altered, and then the plaintext in
 * @dst is zeroed; -EINVAL for a wrong size or an input shorter than a tag; or
 * -ENOKEY for a key that is zeroed.
 */
int __must_check weft_aes_gcm_open(u8 *dst, const u8 *src, size_t src_len,
				   const u8 *ad, size_t ad_len, const u8 *nonce,
				   size_t nonce_len,
				   const struct weft_aes_gcm_key *key);

/**
 * weft_aes_gcm_seal_sg() - encrypt and authenticate a scatterlist
 * @dst: receives @src_len bytes, and then the tag
 * @src: the plaintext
 * @src_len: at most %WEFT_AES_GCM_MAX_LEN
 * @ad: associated data, authenticated but not encrypted
 * @ad_len: any length
 * @nonce: the nonce
 * @nonce_len: %WEFT_AES_GCM_NONCE_SIZE
 * @key: from weft_aes_gcm_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_gcm_seal(). A list that is too short is -EINVAL, and
 * nothing is written then.
 */
int __must_check weft_aes_gcm_seal_sg(struct scatterlist *dst,
				      struct scatterlist *src, size_t src_len,
				      const u8 *ad, size_t ad_len,
				      const u8 *nonce, size_t nonce_len,
				      const struct weft_aes_gcm_key *key);

/**
 * weft_aes_gcm_open_sg() - check and decrypt a scatterlist
 * @dst: receives @src_len bytes, less those of the tag
 * @src: the ciphertext and the tag
 * @src_len: their length together
 * @ad: the associated data that was sealed with it
 * @ad_len: any length
 * @nonce: the nonce
 * @nonce_len: %WEFT_AES_GCM_NONCE_SIZE
 * @key: from weft_aes_gcm_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_gcm_open(). A list that is too short is -EINVAL, and
 * nothing is written then.
 */
int __must_check weft_aes_gcm_open_sg(struct scatterlist *dst,
				      struct scatterlist *src, size_t src_len,
				      const u8 *ad, size_t ad_len,
				      const u8 *nonce, size_t nonce_len,
				      const struct weft_aes_gcm_key *key);

/**
 * weft_aes_gmac() - authenticate a message in two pieces, and encrypt nothing
 * @tag: receives @tag_len bytes. Compare it with crypto_memneq().
 * @tag_len: the one that weft_aes_gcm_setkey() was given
 * @prefix: the start of the message, or NULL
 * @prefix_len: any length
 * @data: the rest of it
 * @len: any length
 * @nonce: the nonce, which @key must not use for anything else
 * @nonce_len: %WEFT_AES_GCM_NONCE_SIZE
 * @key: from weft_aes_gcm_setkey()
 *
 * The tag is that of weft_aes_gcm_seal() for an empty plaintext, with the whole
 * message as its associated data.
 *
 * Context: Any but NMI.
 * Return: As weft_aes_gcm_seal().
 */
int __must_check weft_aes_gmac(u8 *tag, size_t tag_len, const u8 *prefix,
			       size_t prefix_len, const u8 *data, size_t len,
			       const u8 *nonce, size_t nonce_len,
			       const struct weft_aes_gcm_key *key);

#endif /* _WEFT_AES_GCM_H */
