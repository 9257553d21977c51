/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * ECDH and ECDSA on NIST's curve P-256. Numbers are big-endian. A private key
 * is from 1 to n - 1, and a signature is r and then s. A public key, given or
 * asked for, is in the form that its length says:
 *
 *	WEFT_P256_COMPRESSED_SIZE	SEC 1: 2 (even y) or 3 (odd y), then x
 *	WEFT_P256_POINT_SIZE		x and y, as the kernel has them
 *	WEFT_P256_UNCOMPRESSED_SIZE	SEC 1: 4, then x and y
 *
 * Each that is given is validated: -EKEYREJECTED is for another first byte, a
 * coordinate that is not reduced, or a point off the curve.
 *
 * An output may overlap any input, but two outputs that overlap give -EINVAL.
 * No function here sleeps or allocates, and one that fails has written nothing.
 * -EIO means that the machine miscomputed.
 */
#ifndef _WEFT_P256_H
#define _WEFT_P256_H

#include <weft/hash.h>

#define WEFT_P256_SCALAR_SIZE 32
#define WEFT_P256_COMPRESSED_SIZE 33
#define WEFT_P256_POINT_SIZE 64
#define WEFT_P256_UNCOMPRESSED_SIZE 65
#define WEFT_P256_SIGNATURE_SIZE 64
#define WEFT_P256_MIN_DIGEST_SIZE 16

/**
 * weft_p256_generate() - make a random key pair
 * @private_key: receives @private_len bytes, which are the caller's to erase
 * @private_len: %WEFT_P256_SCALAR_SIZE
 * @public_key: receives @public_len bytes
 * @public_len: that of any form
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, -EIO, or -EAGAIN until the kernel's
 * random generator is seeded: see wait_for_random_bytes(). With PREEMPT_RT,
 * also -EAGAIN if the caller cannot be preempted.
 */
int __must_check weft_p256_generate(u8 *private_key, size_t private_len,
				    u8 *public_key, size_t public_len);

/**
 * weft_p256_public_key() - compute a private key's public key
 * @public_key: receives @public_len bytes
 * @public_len: that of any form
 * @private_key: the private key
 * @private_len: %WEFT_P256_SCALAR_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size or a private key out of range, or -EIO.
 */
int __must_check weft_p256_public_key(u8 *public_key, size_t public_len,
				      const u8 *private_key,
				      size_t private_len);

/**
 * weft_p256_shared_secret() - agree on a secret with a peer, by ECDH
 * @secret: receives the shared point's x. Derive keys from it, as with HKDF.
 * @secret_len: %WEFT_P256_SCALAR_SIZE
 * @private_key: the private key
 * @private_len: %WEFT_P256_SCALAR_SIZE
 * @peer_key: the peer's public key
 * @peer_len: that of any form
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size or a private key out of range,
 * -EKEYREJECTED, or -EIO.
 */
int __must_check weft_p256_shared_secret(u8 *secret, size_t secret_len,
					 const u8 *private_key,
					 size_t private_len, const u8 *peer_key,
					 size_t peer_len);

/**
 * weft_p256_sign() - sign a digest by ECDSA, with the nonce of RFC 6979
 * @signature: receives @signature_len bytes. Its s may be over n / 2.
 * @signature_len: %WEFT_P256_SIGNATURE_SIZE
 * @private_key: the private key
 * @private_len: %WEFT_P256_SCALAR_SIZE
 * @algorithm: the hash that made @digest, and that makes the nonce. Not SHAKE.
 * @digest: of the message
 * @digest_len: what weft_hash_digest_size() gives
 *
 * Context: Any but NMI.
 * Return: 0; -EINVAL for a wrong size, an unknown algorithm or a private key
 * out of range; or -EIO.
 */
int __must_check weft_p256_sign(u8 *signature, size_t signature_len,
				const u8 *private_key, size_t private_len,
				enum weft_hash_algorithm algorithm,
				const u8 *digest, size_t digest_len);

/**
 * weft_p256_verify() - check an ECDSA signature
 * @public_key: the signer's
 * @public_len: that of any form
 * @signature: r and s, each from 1 to n - 1. If s is good, so is n - s.
 * @signature_len: %WEFT_P256_SIGNATURE_SIZE
 * @digest: of the message. Compute it yourself: anyone can make a signature
 *	for a digest of their own choice.
 * @digest_len: from %WEFT_P256_MIN_DIGEST_SIZE to %WEFT_HASH_MAX_DIGEST_SIZE.
 *	Only the first 32 bytes count.
 *
 * It takes variable time.
 *
 * Context: Any but NMI.
 * Return: 0 for a good signature, -EBADMSG for a bad one, -EKEYREJECTED,
 * -EINVAL for a wrong size, or -EIO.
 */
int __must_check weft_p256_verify(const u8 *public_key, size_t public_len,
				  const u8 *signature, size_t signature_len,
				  const u8 *digest, size_t digest_len);

/**
 * weft_p256_validate() - check a public key without using it
 * @public_key: the key
 * @public_len: that of any form
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -EKEYREJECTED.
 */
int __must_check weft_p256_validate(const u8 *public_key, size_t public_len);

/**
 * weft_p256_compress() - put a public key in the compressed form
 * @out: receives @out_len bytes
 * @out_len: %WEFT_P256_COMPRESSED_SIZE
 * @public_key: the key
 * @public_len: that of any form
 *
 * Context: Any but NMI.
 * Return: As weft_p256_validate().
 */
int __must_check weft_p256_compress(u8 *out, size_t out_len,
				    const u8 *public_key, size_t public_len);

/**
 * weft_p256_decompress() - put a public key in a form that has its y
 * @out: receives @out_len bytes
 * @out_len: %WEFT_P256_POINT_SIZE or %WEFT_P256_UNCOMPRESSED_SIZE
 * @public_key: the key
 * @public_len: that of any form
 *
 * Context: Any but NMI.
 * Return: As weft_p256_validate().
 */
int __must_check weft_p256_decompress(u8 *out, size_t out_len,
				      const u8 *public_key, size_t public_len);

#endif /* _WEFT_P256_H */
