/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* NIST's curves: the functions that Weft exports for each, and its examples. */
#ifndef WEFT_TEST_NIST_CURVES_H
#define WEFT_TEST_NIST_CURVES_H

#include <weft/p384.h>

#define MAX_SCALAR WEFT_P384_SCALAR_SIZE
#define MAX_FORM WEFT_P384_UNCOMPRESSED_SIZE

struct nist_curve {
	int (*generate)(u8 *key, size_t key_len, u8 *point, size_t point_len);
	int (*public_key)(u8 *point, size_t point_len, const u8 *key,
			  size_t key_len);
	int (*shared_secret)(u8 *secret, size_t secret_len, const u8 *key,
			     size_t key_len, const u8 *point, size_t point_len);
	int (*sign)(u8 *signature, size_t signature_len, const u8 *key,
		    size_t key_len, enum weft_hash_algorithm hash,
		    const u8 *digest, size_t digest_len);
	int (*verify)(const u8 *point, size_t point_len, const u8 *signature,
		      size_t signature_len, const u8 *digest,
		      size_t digest_len);
	int (*validate)(const u8 *point, size_t point_len);
	int (*compress)(u8 *out, size_t out_len, const u8 *point,
			size_t point_len);
	int (*decompress)(u8 *out, size_t out_len, const u8 *point,
			  size_t point_len);

	size_t size; /* of a scalar, and of a coordinate */
	enum weft_hash_algorithm hash; /* with a digest of that size */
	u8 x_of_no_point;
	u8 order[MAX_SCALAR];
	/* A key, and its signatures of "sample". With SHA-256, s is over n / 2. */
	u8 signer[MAX_SCALAR], signer_public[MAX_FORM];
	u8 sha256_signature[2 * MAX_SCALAR], sha384_signature[2 * MAX_SCALAR];
	/* Of the peer's y and the signer's, one is odd and one is even. */
	u8 own_key[MAX_SCALAR], peer[MAX_FORM], secret[MAX_SCALAR];
};

extern const struct nist_curve nist_p256, nist_p384;

static inline const struct nist_curve *nist_curve_of_size(size_t size)
{
	return size == nist_p256.size ? &nist_p256 : &nist_p384;
}

#endif
