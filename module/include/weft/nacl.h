/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * NaCl's secretbox and box, in weft_protocols.ko, with the bytes of libsodium's
 * "easy" and "detached" forms. A key, or a pair of peers in either direction,
 * must never seal twice with one nonce. A nonce may be random.
 *
 * No function here sleeps or allocates, and one that fails has written nothing.
 * An output may overlap the inputs in any way. To seal or open in place without
 * a copy, keep the plaintext where the ciphertext is. A length that wraps the
 * address space gives -EINVAL.
 *
 * Opening reads the ciphertext twice, to check it and then to decrypt it. First
 * copy a message that user space or a device can write.
 */
#ifndef _WEFT_NACL_H
#define _WEFT_NACL_H

#include <weft/types.h>

/* Of every key: secret, precomputed, private or public. */
#define WEFT_NACL_KEY_SIZE 32
#define WEFT_NACL_NONCE_SIZE 24
#define WEFT_NACL_TAG_SIZE 16

/* The longest plaintext: 256 GiB of keystream, less Poly1305's key. */
#define WEFT_NACL_MAX_LEN ((1ULL << 38) - 32)

/**
 * weft_nacl_secretbox() - encrypt and authenticate with a secret key
 * @dst: receives the tag and then the ciphertext
 * @dst_len: at least %WEFT_NACL_TAG_SIZE + @src_len
 * @src: the plaintext
 * @src_len: up to %WEFT_NACL_MAX_LEN
 * @nonce: the nonce
 * @nonce_len: %WEFT_NACL_NONCE_SIZE
 * @key: a secret key, or one from weft_nacl_box_precompute()
 * @key_len: %WEFT_NACL_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for a wrong size.
 */
int __must_check weft_nacl_secretbox(u8 *dst, size_t dst_len, const u8 *src,
				     size_t src_len, const u8 *nonce,
				     size_t nonce_len, const u8 *key,
				     size_t key_len);

/**
 * weft_nacl_secretbox_open() - check and decrypt with a secret key
 * @dst: receives the plaintext
 * @dst_len: at least @src_len - %WEFT_NACL_TAG_SIZE
 * @src: the tag and then the ciphertext
 * @src_len: their length together
 * @nonce: the nonce
 * @nonce_len: %WEFT_NACL_NONCE_SIZE
 * @key: a secret key, or one from weft_nacl_box_precompute()
 * @key_len: %WEFT_NACL_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -EBADMSG if the message was altered.
 */
int __must_check weft_nacl_secretbox_open(u8 *dst, size_t dst_len,
					  const u8 *src, size_t src_len,
					  const u8 *nonce, size_t nonce_len,
					  const u8 *key, size_t key_len);

/**
 * weft_nacl_secretbox_detached() - seal, with the tag apart
 * @dst: receives the ciphertext
 * @dst_len: at least @src_len
 * @tag: receives the tag. To overlap the ciphertext is -EINVAL.
 * @tag_len: %WEFT_NACL_TAG_SIZE
 * @src: the plaintext
 * @src_len: up to %WEFT_NACL_MAX_LEN
 * @nonce: the nonce
 * @nonce_len: %WEFT_NACL_NONCE_SIZE
 * @key: a secret key, or one from weft_nacl_box_precompute()
 * @key_len: %WEFT_NACL_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: As weft_nacl_secretbox().
 */
int __must_check weft_nacl_secretbox_detached(u8 *dst, size_t dst_len, u8 *tag,
					      size_t tag_len, const u8 *src,
					      size_t src_len, const u8 *nonce,
					      size_t nonce_len, const u8 *key,
					      size_t key_len);

/**
 * weft_nacl_secretbox_open_detached() - open, with the tag apart
 * @dst: receives the plaintext
 * @dst_len: at least @src_len
 * @tag: the tag
 * @tag_len: %WEFT_NACL_TAG_SIZE
 * @src: the ciphertext
 * @src_len: up to %WEFT_NACL_MAX_LEN
 * @nonce: the nonce
 * @nonce_len: %WEFT_NACL_NONCE_SIZE
 * @key: a secret key, or one from weft_nacl_box_precompute()
 * @key_len: %WEFT_NACL_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: As weft_nacl_secretbox_open().
 */
int __must_check
weft_nacl_secretbox_open_detached(u8 *dst, size_t dst_len, const u8 *tag,
				  size_t tag_len, const u8 *src, size_t src_len,
				  const u8 *nonce, size_t nonce_len,
				  const u8 *key, size_t key_len);

/**
 * weft_nacl_box_precompute() - derive the key of all boxes between two peers
 * @key: receives @key_len bytes, which are the caller's to erase. A secretbox
 *	under it is the same as a box.
 * @key_len: %WEFT_NACL_KEY_SIZE
 * @private_key: as from weft_x25519_generate()
 * @private_len: %WEFT_NACL_KEY_SIZE
 * @peer_key: the peer's public key
 * @peer_len: %WEFT_NACL_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, -EKEYREJECTED if @peer_key has a small
 * order, or -EIO if the machine miscomputed.
 */
int __must_check weft_nacl_box_precompute(u8 *key, size_t key_len,
					  const u8 *private_key,
					  size_t private_len,
					  const u8 *peer_key, size_t peer_len);

/**
 * weft_nacl_box() - encrypt and authenticate for a peer
 * @dst: receives the tag and then the ciphertext
 * @dst_len: at least %WEFT_NACL_TAG_SIZE + @src_len
 * @src: the plaintext
 * @src_len: up to %WEFT_NACL_MAX_LEN
 * @nonce: the nonce
 * @nonce_len: %WEFT_NACL_NONCE_SIZE
 * @private_key: the sender's
 * @private_len: %WEFT_NACL_KEY_SIZE
 * @peer_key: the recipient's public key
 * @peer_len: %WEFT_NACL_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: As weft_nacl_box_precompute().
 */
int __must_check weft_nacl_box(u8 *dst, size_t dst_len, const u8 *src,
			       size_t src_len, const u8 *nonce,
			       size_t nonce_len, const u8 *private_key,
			       size_t private_len, const u8 *peer_key,
			       size_t peer_len);

/**
 * weft_nacl_box_open() - check and decrypt what a peer sealed
 * @dst: receives the plaintext
 * @dst_len: at least @src_len - %WEFT_NACL_TAG_SIZE
 * @src: the tag and then the ciphertext
 * @src_len: their length together
 * @nonce: the nonce
 * @nonce_len: %WEFT_NACL_NONCE_SIZE
 * @private_key: the recipient's
 * @private_len: %WEFT_NACL_KEY_SIZE
 * @peer_key: the sender's public key
 * @peer_len: %WEFT_NACL_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: As weft_nacl_box_precompute(), or -EBADMSG if the message was
 * altered.
 */
int __must_check weft_nacl_box_open(u8 *dst, size_t dst_len, const u8 *src,
				    size_t src_len, const u8 *nonce,
				    size_t nonce_len, const u8 *private_key,
				    size_t private_len, const u8 *peer_key,
				    size_t peer_len);

/**
 * weft_nacl_box_detached() - seal for a peer, with the tag apart
 * @dst: receives the ciphertext
 * @dst_len: at least @src_len
 * @tag: receives the tag. To overlap the ciphertext is -EINVAL.
 * @tag_len: %WEFT_NACL_TAG_SIZE
 * @src: the plaintext
 * @src_len: up to %WEFT_NACL_MAX_LEN
 * @nonce: the nonce
 * @nonce_len: %WEFT_NACL_NONCE_SIZE
 * @private_key: the sender's
 * @private_len: %WEFT_NACL_KEY_SIZE
 * @peer_key: the recipient's public key
 * @peer_len: %WEFT_NACL_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: As weft_nacl_box().
 */
int __must_check weft_nacl_box_detached(u8 *dst, size_t dst_len, u8 *tag,
					size_t tag_len, const u8 *src,
					size_t src_len, const u8 *nonce,
					size_t nonce_len, const u8 *private_key,
					size_t private_len, const u8 *peer_key,
					size_t peer_len);

/**
 * weft_nacl_box_open_detached() - open a peer's box, with the tag apart
 * @dst: receives the plaintext
 * @dst_len: at least @src_len
 * @tag: the tag
 * @tag_len: %WEFT_NACL_TAG_SIZE
 * @src: the ciphertext
 * @src_len: up to %WEFT_NACL_MAX_LEN
 * @nonce: the nonce
 * @nonce_len: %WEFT_NACL_NONCE_SIZE
 * @private_key: the recipient's
 * @private_len: %WEFT_NACL_KEY_SIZE
 * @peer_key: the sender's public key
 * @peer_len: %WEFT_NACL_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: As weft_nacl_box_open().
 */
int __must_check
weft_nacl_box_open_detached(u8 *dst, size_t dst_len, const u8 *tag,
			    size_t tag_len, const u8 *src, size_t src_len,
			    const u8 *nonce, size_t nonce_len,
			    const u8 *private_key, size_t private_len,
			    const u8 *peer_key, size_t peer_len);

#endif /* _WEFT_NACL_H */
