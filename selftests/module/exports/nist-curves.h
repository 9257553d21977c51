/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* NIST's curves: the functions that Weft exports for each, and its examples. */
#ifndef WEFT_TEST_NIST_CURVES_H
#define WEFT_TEST_NIST_CURVES_H

#include <weft/p384.h>

#define MAX_SCALAR WEFT_P384_SCALAR_SIZE
#define MAX_FORM WEFT_P384_UNCOMPRESSED_SIZE

struct nist_curve {
	typeof(weft_p256_generate) *generate;
	typeof(weft_p256_public_key) *public_key;
	typeof(weft_p256_shared_secret) *shared_secret;
	typeof(weft_p256_sign) *sign;
	typeof(weft_p256_verify) *verify;
	typeof(weft_p256_validate) *validate;
	typeof(weft_p256_compress) *compress;
	typeof(weft_p256_decompress) *decompress;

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
