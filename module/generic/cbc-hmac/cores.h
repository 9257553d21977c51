/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The cores that interleave CBC's encryption with a hash, and their contracts. Both
 * wait on chains of their own, so together they take about as long as the slower.
 * Only tiers with instructions for both have them, and they leave no secret on the
 * stack.
 */
#ifndef WEFT_CBC_HMAC_CORES_H
#define WEFT_CBC_HMAC_CORES_H

#include "aes/cores.h"

/*
 * The *_both cores compress one of the hash's blocks into @h, and meanwhile do as
 * weft_cbc_encrypt() with as many bytes. @block lies apart from all that they write.
 *
 * The *_cipher cores are weft_cbc_encrypt() of up to so many bytes, for a section
 * of the hash's tier.
 */
#define CBC_HASH_PARAMETERS                                               \
	const struct weft_aes_schedule *schedule, u8 *dst, const u8 *src, \
		u8 *chain, void *h, const u8 *block

#define DECLARE_CBC_HASH_CORES(tiers, hash)                            \
	DECLARE_CORE_IN(tiers, cbc_##hash##_both, CBC_HASH_PARAMETERS) \
	DECLARE_CORE_IN(tiers, cbc_##hash##_cipher, CBC_PARAMETERS)

DECLARE_CBC_HASH_CORES(WEFT_SHA1_NATIVE_TIERS, sha1)
DECLARE_CBC_HASH_CORES(WEFT_SHA256_NATIVE_TIERS, sha256)
DECLARE_CBC_HASH_CORES(WEFT_SHA512_NATIVE_TIERS, sha512)

#endif /* WEFT_CBC_HMAC_CORES_H */
