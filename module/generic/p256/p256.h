/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * ECDH and ECDSA on P-256. Numbers are big-endian, a point is x and then y, and
 * a signature is r and then s. An output may be an input, and is written only
 * on success. The errors are:
 *
 *	-EINVAL		a private key that is not from 1 to n - 1
 *	-EKEYREJECTED	a point that is not on the curve, or not reduced
 *	-EBADMSG	a wrong signature
 *	-EIO		a result that failed its own check
 */
#ifndef WEFT_P256_MODE_H
#define WEFT_P256_MODE_H

#include "hash/hasher.h"

#include <weft/p256.h>

int weft_p256_check_scalar(const u8 private_key[WEFT_P256_SCALAR_SIZE]);
int weft_p256_check_point(enum weft_tier tier,
			  const u8 point[WEFT_P256_POINT_SIZE]);
int weft_p256_recover_point(enum weft_tier tier, u8 point[WEFT_P256_POINT_SIZE],
			    const u8 x[WEFT_P256_SCALAR_SIZE], bool y_is_odd);
int weft_p256_derive_point(enum weft_tier tier, u8 point[WEFT_P256_POINT_SIZE],
			   const u8 private_key[WEFT_P256_SCALAR_SIZE]);
int weft_p256_agree(enum weft_tier tier, u8 shared[WEFT_P256_SCALAR_SIZE],
		    const u8 private_key[WEFT_P256_SCALAR_SIZE],
		    const u8 point[WEFT_P256_POINT_SIZE]);

/* @hasher made @digest, and is as for HMAC. */
int weft_p256_make_signature(enum weft_tier tier,
			     const struct weft_hasher *hasher,
			     const u8 private_key[WEFT_P256_SCALAR_SIZE],
			     u8 signature[WEFT_P256_SIGNATURE_SIZE],
			     const u8 *digest);
int weft_p256_check_signature(enum weft_tier tier,
			      const u8 point[WEFT_P256_POINT_SIZE],
			      const u8 signature[WEFT_P256_SIGNATURE_SIZE],
			      const u8 *digest, size_t digest_len);

#endif /* WEFT_P256_MODE_H */
