/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * HMAC (RFC 2104) and HKDF (RFC 5869), over any hash of <weft/hash.h> but
 * SHAKE, at the length that weft_hash_digest_size() gives. No function here
 * sleeps or allocates, and one that fails has written nothing.
 *
 * An output may overlap any input but HKDF's info. A buffer that overlaps the
 * context gives the right result or -EINVAL, and a length that wraps the
 * address space gives -EINVAL.
 *
 * Compare a MAC with crypto_memneq(), never with memcmp().
 */
#ifndef _WEFT_HMAC_H
#define _WEFT_HMAC_H

#include <weft/hash.h>

/**
 * struct weft_hmac_ctx - a MAC in progress
 *
 * A copy goes on from the same point: to use a key often, keep the result of
 * weft_hmac_init() and copy it for each message. One that is not finished is
 * its owner's to erase.
 */
struct weft_hmac_ctx {
	/* private: */
	struct weft_hash_ctx inner;
	union weft_hash_state outer;
};

/**
 * weft_hmac() - authenticate a buffer
 * @algorithm: the hash
 * @mac: receives @mac_len bytes
 * @mac_len: the hash's digest size
 * @data: the message
 * @len: any length
 * @key: the key
 * @key_len: any length
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for an unknown algorithm or a wrong size.
 */
int __must_check weft_hmac(enum weft_hash_algorithm algorithm, u8 *mac,
			   size_t mac_len, const u8 *data, size_t len,
			   const u8 *key, size_t key_len);

/**
 * weft_hmac_init() - start a MAC
 * @ctx: receives its state
 * @algorithm: the hash
 * @key: the key
 * @key_len: any length
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for an unknown algorithm.
 */
int __must_check weft_hmac_init(struct weft_hmac_ctx *ctx,
				enum weft_hash_algorithm algorithm,
				const u8 *key, size_t key_len);

/**
 * weft_hmac_update() - add a buffer to the message
 * @ctx: from weft_hmac_init()
 * @data: the bytes
 * @len: any length
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL if @ctx is zeroed or finished.
 */
int weft_hmac_update(struct weft_hmac_ctx *ctx, const u8 *data, size_t len);

/**
 * weft_hmac_update_sg() - add a scatterlist to the message
 * @ctx: from weft_hmac_init()
 * @data: the bytes
 * @len: any length
 *
 * Context: Any but NMI.
 * Return: As weft_hmac_update(), and -EINVAL for a list that is too short.
 */
int __must_check weft_hmac_update_sg(struct weft_hmac_ctx *ctx,
				     struct scatterlist *data, size_t len);

/**
 * weft_hmac_final() - finish a MAC, and erase its state
 * @ctx: from weft_hmac_init()
 * @mac: receives @mac_len bytes
 * @mac_len: the hash's digest size
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for another length, or if @ctx is zeroed or finished.
 */
int __must_check weft_hmac_final(struct weft_hmac_ctx *ctx, u8 *mac,
				 size_t mac_len);

/**
 * weft_hkdf_extract() - make a pseudorandom key from a secret
 * @algorithm: the hash
 * @prk: receives @prk_len bytes
 * @prk_len: the hash's digest size
 * @secret: the input keying material
 * @secret_len: any length
 * @salt: the salt, or NULL
 * @salt_len: any length
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for an unknown algorithm or a wrong size.
 */
int __must_check weft_hkdf_extract(enum weft_hash_algorithm algorithm, u8 *prk,
				   size_t prk_len, const u8 *secret,
				   size_t secret_len, const u8 *salt,
				   size_t salt_len);

/**
 * weft_hkdf_expand() - derive keys from a pseudorandom key
 * @algorithm: the hash
 * @out: receives @out_len bytes. To overlap @info is -EINVAL.
 * @out_len: at most 255 times the hash's digest size
 * @prk: the pseudorandom key
 * @prk_len: at least the hash's digest size
 * @info: what the keys are for, or NULL
 * @info_len: any length
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for an unknown algorithm or a wrong size.
 */
int __must_check weft_hkdf_expand(enum weft_hash_algorithm algorithm, u8 *out,
				  size_t out_len, const u8 *prk, size_t prk_len,
				  const u8 *info, size_t info_len);

#endif /* _WEFT_HMAC_H */
