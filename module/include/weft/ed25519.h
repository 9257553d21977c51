/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Ed25519 (RFC 8032), with no context and no prehash. No function here sleeps
 * or allocates, and one that fails has written nothing. -EIO means that the
 * machine miscomputed.
 *
 * An output may overlap any input. Two outputs that overlap, or a length that
 * wraps the address space, give -EINVAL.
 */
#ifndef _WEFT_ED25519_H
#define _WEFT_ED25519_H

#include <weft/types.h>

#define WEFT_ED25519_KEY_SIZE 32
#define WEFT_ED25519_SIGNATURE_SIZE 64

/**
 * struct weft_ed25519_key - a private key, expanded from its seed
 *
 * It holds its own public key, since signing with a wrong one would give the
 * private key away. It is its owner's to erase.
 */
struct weft_ed25519_key {
	/* private: */
	u8 scalar[32];
	u8 prefix[32];
	u8 public_key[WEFT_ED25519_KEY_SIZE];
};

/**
 * weft_ed25519_generate() - make a random key
 * @key: receives it
 * @seed: receives @seed_len bytes: the private key in the form to store. They
 *	are the caller's to erase.
 * @seed_len: %WEFT_ED25519_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, -EIO, or -EAGAIN until the kernel's
 * random generator is seeded: see wait_for_random_bytes(). With PREEMPT_RT,
 * also -EAGAIN if the caller cannot be preempted.
 */
int __must_check weft_ed25519_generate(struct weft_ed25519_key *key, u8 *seed,
				       size_t seed_len);

/**
 * weft_ed25519_setkey() - expand a private key
 * @key: receives it
 * @seed: what the RFC calls the private key
 * @seed_len: %WEFT_ED25519_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -EIO.
 */
int __must_check weft_ed25519_setkey(struct weft_ed25519_key *key,
				     const u8 *seed, size_t seed_len);

/**
 * weft_ed25519_public_key() - copy out a key's public key
 * @key: from weft_ed25519_setkey() or weft_ed25519_generate()
 * @public_key: receives @public_len bytes
 * @public_len: %WEFT_ED25519_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -ENOKEY if @key is all zeroes.
 */
int __must_check weft_ed25519_public_key(const struct weft_ed25519_key *key,
					 u8 *public_key, size_t public_len);

/**
 * weft_ed25519_sign() - sign a message
 * @key: from weft_ed25519_setkey() or weft_ed25519_generate()
 * @signature: receives @signature_len bytes. It may overlap @message.
 * @signature_len: %WEFT_ED25519_SIGNATURE_SIZE
 * @message: is read twice. Whoever can change it in between can learn the
 *	private key, so first copy one that user space or a device can write.
 * @len: any length
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, -ENOKEY if @key is all zeroes, or -EIO.
 */
int __must_check weft_ed25519_sign(const struct weft_ed25519_key *key,
				   u8 *signature, size_t signature_len,
				   const u8 *message, size_t len);

/**
 * weft_ed25519_verify() - check a signature
 * @public_key: the signer's
 * @public_len: %WEFT_ED25519_KEY_SIZE
 * @signature: R and then S
 * @signature_len: %WEFT_ED25519_SIGNATURE_SIZE
 * @message: what was signed
 * @len: any length
 *
 * The key, R and S must be canonical, and the equation must hold without the
 * cofactor. Points of small order are not refused. It takes variable time.
 *
 * Context: Any but NMI.
 * Return: 0 for a good signature, -EBADMSG for a bad one, -EKEYREJECTED if
 * @public_key does not encode a point, -EINVAL for a wrong size, or -EIO.
 */
int __must_check weft_ed25519_verify(const u8 *public_key, size_t public_len,
				     const u8 *signature, size_t signature_len,
				     const u8 *message, size_t len);

#endif /* _WEFT_ED25519_H */
