/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * ECDH and ECDSA on P-256 and P-384. Numbers are big-endian, a point is x and then y,
 * and a signature is r and then s. An output may be an input, and is written only
 * on success. The errors are:
 *
 *	-EINVAL		a private key that is not from 1 to n - 1
 *	-EKEYREJECTED	a point that is not on the curve, or not reduced
 *	-EBADMSG	a wrong signature
 *	-EIO		a result that failed its own check
 */
#ifndef WEFT_NIST_H
#define WEFT_NIST_H

#include "hash/hasher.h"

/* @size is a number's. The @hasher that signs made @digest, and is as for HMAC. */
#define DECLARE_NIST_CURVE(curve, size)                                     \
	int weft_##curve##_check_scalar(const u8 private_key[size]);        \
	int weft_##curve##_check_point(enum weft_tier tier,                 \
				       const u8 point[2 * (size)]);         \
	int weft_##curve##_recover_point(enum weft_tier tier,               \
					 u8 point[2 * (size)],              \
					 const u8 x[size], bool y_is_odd);  \
	int weft_##curve##_derive_point(enum weft_tier tier,                \
					u8 point[2 * (size)],               \
					const u8 private_key[size]);        \
	int weft_##curve##_agree(enum weft_tier tier, u8 shared[size],      \
				 const u8 private_key[size],                \
				 const u8 point[2 * (size)]);               \
	int weft_##curve##_make_signature(enum weft_tier tier,              \
					  const struct weft_hasher *hasher, \
					  const u8 private_key[size],       \
					  u8 signature[2 * (size)],         \
					  const u8 *digest);                \
	int weft_##curve##_check_signature(enum weft_tier tier,             \
					   const u8 point[2 * (size)],      \
					   const u8 signature[2 * (size)],  \
					   const u8 *digest,                \
					   size_t digest_len)

#endif /* WEFT_NIST_H */
