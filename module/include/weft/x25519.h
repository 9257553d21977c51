/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * X25519 (RFC 7748). Any 32 bytes are a private key, and any are a public key.
 * An output may overlap any input, but two outputs that overlap give -EINVAL.
 * No function here sleeps or allocates, and one that fails has written nothing.
 * -EIO means that the machine miscomputed.
 */
#ifndef _WEFT_X25519_H
#define _WEFT_X25519_H

#include <weft/types.h>

#define WEFT_X25519_KEY_SIZE 32

/**
 * weft_x25519_generate() - make a random key pair
 * @private_key: receives @private_len bytes, which are the caller's to erase
 * @private_len: %WEFT_X25519_KEY_SIZE
 * @public_key: receives @public_len bytes
 * @public_len: %WEFT_X25519_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, -EIO, or -EAGAIN until the kernel's
 * random generator is seeded: see wait_for_random_bytes(). With PREEMPT_RT,
 * also -EAGAIN if the caller cannot be preempted.
 */
int __must_check weft_x25519_generate(u8 *private_key, size_t private_len,
				      u8 *public_key, size_t public_len);

/**
 * weft_x25519_public_key() - compute a private key's public key
 * @public_key: receives @public_len bytes
 * @public_len: %WEFT_X25519_KEY_SIZE
 * @private_key: clamped or not
 * @private_len: %WEFT_X25519_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -EIO.
 */
int __must_check weft_x25519_public_key(u8 *public_key, size_t public_len,
					const u8 *private_key,
					size_t private_len);

/**
 * weft_x25519_shared_secret() - agree on a secret with a peer
 * @secret: receives @secret_len bytes. Derive keys from it, as with HKDF.
 * @secret_len: %WEFT_X25519_KEY_SIZE
 * @private_key: clamped or not
 * @private_len: %WEFT_X25519_KEY_SIZE
 * @peer_key: the peer's public key. Its top bit is ignored, and the rest need
 *	not be reduced.
 * @peer_len: %WEFT_X25519_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, -EIO, or -EKEYREJECTED if the secret
 * would be all zeroes, because @peer_key has a small order.
 */
int __must_check weft_x25519_shared_secret(u8 *secret, size_t secret_len,
					   const u8 *private_key,
					   size_t private_len,
					   const u8 *peer_key, size_t peer_len);

#endif /* _WEFT_X25519_H */
