/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The ChaCha20-Poly1305 and XChaCha20-Poly1305 AEADs. A sealed message is the
 * ciphertext followed by the tag. A key must never seal twice with one nonce.
 *
 * No function here sleeps or allocates. @dst may start at the same byte as
 * @src, and the nonce and the associated data may lie in it. Any other overlap
 * with @dst, or a length that wraps the address space, gives -EINVAL.
 * The check of long, unordered scatterlists has a limit: see docs/api.md.
 */
#ifndef _WEFT_CHACHA20POLY1305_H
#define _WEFT_CHACHA20POLY1305_H

#include <weft/types.h>

#define WEFT_CHACHA20POLY1305_KEY_SIZE 32
#define WEFT_CHACHA20POLY1305_TAG_SIZE 16
#define WEFT_CHACHA20POLY1305_NONCE_SIZE 12
#define WEFT_XCHACHA20POLY1305_NONCE_SIZE 24

/* Beyond 2^32 - 1 blocks, the counter would come back to the Poly1305 key. */
#define WEFT_CHACHA20POLY1305_MAX_LEN (64 * 0xffffffffULL)

struct scatterlist;

/**
 * enum weft_chacha20poly1305_variant - which nonce the AEAD takes
 * @WEFT_CHACHA20POLY1305: RFC 8439, %WEFT_CHACHA20POLY1305_NONCE_SIZE bytes
 * @WEFT_XCHACHA20POLY1305: %WEFT_XCHACHA20POLY1305_NONCE_SIZE bytes, which is
 *	enough to choose them at random
 */
enum weft_chacha20poly1305_variant {
	WEFT_CHACHA20POLY1305,
	WEFT_XCHACHA20POLY1305,
};

/**
 * weft_chacha20poly1305_seal() - encrypt and authenticate a buffer
 * @variant: the AEAD
 * @dst: receives @src_len + %WEFT_CHACHA20POLY1305_TAG_SIZE bytes
 * @src: the plaintext
 * @src_len: at most %WEFT_CHACHA20POLY1305_MAX_LEN
 * @ad: associated data, authenticated but not encrypted
 * @ad_len: any length
 * @nonce: the nonce
 * @nonce_len: as @variant says
 * @key: the key
 * @key_len: %WEFT_CHACHA20POLY1305_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for an unknown variant or a wrong size.
 */
int __must_check
weft_chacha20poly1305_seal(enum weft_chacha20poly1305_variant variant, u8 *dst,
			   const u8 *src, size_t src_len, const u8 *ad,
			   size_t ad_len, const u8 *nonce, size_t nonce_len,
			   const u8 *key, size_t key_len);

/**
 * weft_chacha20poly1305_open() - check and decrypt a buffer
 * @variant: the AEAD
 * @dst: receives @src_len - %WEFT_CHACHA20POLY1305_TAG_SIZE bytes
 * @src: the ciphertext and the tag
 * @src_len: their length together
 * @ad: the associated data that was sealed with it
 * @ad_len: any length
 * @nonce: the nonce
 * @nonce_len: as @variant says
 * @key: the key
 * @key_len: %WEFT_CHACHA20POLY1305_KEY_SIZE
 *
 * @dst holds unchecked plaintext while the call runs, so nothing else may read
 * it until then.
 *
 * Context: Any but NMI.
 * Return: 0; -EBADMSG if the message was altered, and then the plaintext in
 * @dst is zeroed; or -EINVAL for an unknown variant, a wrong size or an input
 * shorter than a tag.
 */
int __must_check
weft_chacha20poly1305_open(enum weft_chacha20poly1305_variant variant, u8 *dst,
			   const u8 *src, size_t src_len, const u8 *ad,
			   size_t ad_len, const u8 *nonce, size_t nonce_len,
			   const u8 *key, size_t key_len);

/**
 * weft_chacha20poly1305_seal_sg() - encrypt and authenticate a scatterlist
 * @variant: the AEAD
 * @dst: receives @src_len + %WEFT_CHACHA20POLY1305_TAG_SIZE bytes
 * @src: the plaintext
 * @src_len: at most %WEFT_CHACHA20POLY1305_MAX_LEN
 * @ad: associated data, authenticated but not encrypted
 * @ad_len: any length
 * @nonce: the nonce
 * @nonce_len: as @variant says
 * @key: the key
 * @key_len: %WEFT_CHACHA20POLY1305_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: As weft_chacha20poly1305_seal(). A list that is too short is -EINVAL,
 * and nothing is written then.
 */
int __must_check weft_chacha20poly1305_seal_sg(
	enum weft_chacha20poly1305_variant variant, struct scatterlist *dst,
	struct scatterlist *src, size_t src_len, const u8 *ad, size_t ad_len,
	const u8 *nonce, size_t nonce_len, const u8 *key, size_t key_len);

/**
 * weft_chacha20poly1305_open_sg() - check and decrypt a scatterlist
 * @variant: the AEAD
 * @dst: receives @src_len - %WEFT_CHACHA20POLY1305_TAG_SIZE bytes
 * @src: the ciphertext and the tag
 * @src_len: their length together
 * @ad: the associated data that was sealed with it
 * @ad_len: any length
 * @nonce: the nonce
 * @nonce_len: as @variant says
 * @key: the key
 * @key_len: %WEFT_CHACHA20POLY1305_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: As weft_chacha20poly1305_open(). A list that is too short is -EINVAL,
 * and nothing is written then.
 */
int __must_check weft_chacha20poly1305_open_sg(
	enum weft_chacha20poly1305_variant variant, struct scatterlist *dst,
	struct scatterlist *src, size_t src_len, const u8 *ad, size_t ad_len,
	const u8 *nonce, size_t nonce_len, const u8 *key, size_t key_len);

#endif /* _WEFT_CHACHA20POLY1305_H */
