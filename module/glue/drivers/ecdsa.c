// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "ecdsa.h"

#include "p256/p256.h"
#include "p384/p384.h"

#define SEC1_UNCOMPRESSED 4

#define ON_CURVE(driver, operation, ...)                    \
	(weft_ecdsa_size(driver) == WEFT_P256_SCALAR_SIZE ? \
		 weft_p256_##operation(__VA_ARGS__) :       \
		 weft_p384_##operation(__VA_ARGS__))

/*
 * The kernel counts a coordinate's 64-bit words, and not its bytes. So it takes
 * coordinates without some leading zeroes, or else ignores one more byte.
 */
static bool is_key_length(size_t len, size_t size)
{
	size_t coordinate_len = (len - 1) / 2;

	if (!len)
		return false;
	if (WEFT_ECDSA_TAKES_SHORT_COORDINATES)
		return len % 2 && round_up(coordinate_len, sizeof(u64)) == size;
	return coordinate_len == size;
}

int weft_ecdsa_set_key(const struct weft_driver *driver,
		       struct weft_ecdsa_key *key, const u8 *encoded,
		       size_t len)
{
	size_t size = weft_ecdsa_size(driver), coordinate_len = (len - 1) / 2;

	key->is_set = false;
	if (!is_key_length(len, size) || encoded[0] != SEC1_UNCOMPRESSED)
		return -EINVAL;

	for (size_t i = 0; i < 2; i++)
		weft_ecdsa_widen(key->point + i * size, size,
				 encoded + 1 + i * coordinate_len,
				 coordinate_len);
	if (ON_CURVE(driver, check_point, driver->tier, key->point))
		return -EINVAL;
	key->is_set = true;
	return 0;
}

int weft_ecdsa_verify(const struct weft_driver *driver,
		      const struct weft_ecdsa_key *key, const u8 *signature,
		      const u8 *digest, size_t digest_len)
{
	const u8 *r = signature, *s = signature + weft_ecdsa_size(driver);
	int err = ON_CURVE(driver, check_signature, driver->tier, key->point,
			   signature, digest, digest_len);

	/* The kernel keeps EBADMSG for a number that is out of range. */
	if (err == -EBADMSG && !ON_CURVE(driver, check_scalar, r) &&
	    !ON_CURVE(driver, check_scalar, s))
		return -EKEYREJECTED;
	return err;
}
