/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * ECDH and ECDSA on NIST's curve P-384. Each function is as its namesake in
 * <weft/p256.h>, with these sizes. Of a digest, the first 48 bytes count.
 */
#ifndef _WEFT_P384_H
#define _WEFT_P384_H

#include <weft/p256.h>

#define WEFT_P384_SCALAR_SIZE 48
#define WEFT_P384_COMPRESSED_SIZE 49
#define WEFT_P384_POINT_SIZE 96
#define WEFT_P384_UNCOMPRESSED_SIZE 97
#define WEFT_P384_SIGNATURE_SIZE 96
#define WEFT_P384_MIN_DIGEST_SIZE WEFT_P256_MIN_DIGEST_SIZE

int __must_check weft_p384_generate(u8 *private_key, size_t private_len,
				    u8 *public_key, size_t public_len);
int __must_check weft_p384_public_key(u8 *public_key, size_t public_len,
				      const u8 *private_key,
				      size_t private_len);
int __must_check weft_p384_shared_secret(u8 *secret, size_t secret_len,
					 const u8 *private_key,
					 size_t private_len, const u8 *peer_key,
					 size_t peer_len);
int __must_check weft_p384_sign(u8 *signature, size_t signature_len,
				const u8 *private_key, size_t private_len,
				enum weft_hash_algorithm algorithm,
				const u8 *digest, size_t digest_len);
int __must_check weft_p384_verify(const u8 *public_key, size_t public_len,
				  const u8 *signature, size_t signature_len,
				  const u8 *digest, size_t digest_len);
int __must_check weft_p384_validate(const u8 *public_key, size_t public_len);
int __must_check weft_p384_compress(u8 *out, size_t out_len,
				    const u8 *public_key, size_t public_len);
int __must_check weft_p384_decompress(u8 *out, size_t out_len,
				      const u8 *public_key, size_t public_len);

#endif /* _WEFT_P384_H */
