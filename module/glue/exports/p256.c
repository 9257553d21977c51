// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/p256.h> */
#include "p256/p256.h"

#include "hash.h"
#include "overlap.h"
#include "policy/selection.h"
#include "protocol-platform.h"
#include "p256/random-scalar.h"

/* The first byte of a point in SEC 1. */
enum {
	SEC1_EVEN_Y = 2,
	SEC1_ODD_Y = 3,
	SEC1_UNCOMPRESSED = 4,
};

static bool is_public_len(size_t len)
{
	return len == WEFT_P256_COMPRESSED_SIZE ||
	       len == WEFT_P256_POINT_SIZE ||
	       len == WEFT_P256_UNCOMPRESSED_SIZE;
}

/* Whether a y that was given is on the curve is left to the mode. */
static int decode(u8 point[WEFT_P256_POINT_SIZE], const u8 *key, size_t len)
{
	switch (len) {
	case WEFT_P256_COMPRESSED_SIZE:
		if (key[0] != SEC1_EVEN_Y && key[0] != SEC1_ODD_Y)
			return -EKEYREJECTED;
		return weft_p256_recover_point(weft_best_tier(P256), point,
					       key + 1, key[0] == SEC1_ODD_Y);
	case WEFT_P256_UNCOMPRESSED_SIZE:
		if (*key++ != SEC1_UNCOMPRESSED)
			return -EKEYREJECTED;
		fallthrough;
	case WEFT_P256_POINT_SIZE:
		memcpy(point, key, WEFT_P256_POINT_SIZE);
		return 0;
	default:
		return -EINVAL;
	}
}

static void encode(u8 *key, size_t len, const u8 point[WEFT_P256_POINT_SIZE])
{
	switch (len) {
	case WEFT_P256_COMPRESSED_SIZE:
		key[0] = SEC1_EVEN_Y + (point[WEFT_P256_POINT_SIZE - 1] & 1);
		memcpy(key + 1, point, WEFT_P256_SCALAR_SIZE);
		break;
	case WEFT_P256_UNCOMPRESSED_SIZE:
		*key++ = SEC1_UNCOMPRESSED;
		fallthrough;
	default:
		memcpy(key, point, WEFT_P256_POINT_SIZE);
	}
}

/* By rejection, as in FIPS 186-5, A.2.2. One draw in 2^32 is out of range. */
int weft_p256_generate(u8 *private_key, size_t private_len, u8 *public_key,
		       size_t public_len)
{
	u8 key[WEFT_P256_SCALAR_SIZE];
	int err;

	if (private_len != sizeof(key) || !is_public_len(public_len) ||
	    weft_overlap(private_key, private_len, public_key, public_len))
		return -EINVAL;
	err = weft_p256_random_key(key);
	if (err)
		return err;

	err = weft_p256_public_key(public_key, public_len, key, sizeof(key));
	if (!err)
		memcpy(private_key, key, sizeof(key));
	memzero_explicit(key, sizeof(key));
	return err;
}
EXPORT_SYMBOL_GPL(weft_p256_generate);

int weft_p256_public_key(u8 *public_key, size_t public_len,
			 const u8 *private_key, size_t private_len)
{
	u8 point[WEFT_P256_POINT_SIZE];
	int err;

	if (!is_public_len(public_len) || private_len != WEFT_P256_SCALAR_SIZE)
		return -EINVAL;
	err = weft_p256_derive_point(weft_best_tier(P256), point, private_key);
	if (!err)
		encode(public_key, public_len, point);
	return err;
}
EXPORT_SYMBOL_GPL(weft_p256_public_key);

int weft_p256_shared_secret(u8 *secret, size_t secret_len,
			    const u8 *private_key, size_t private_len,
			    const u8 *peer_key, size_t peer_len)
{
	u8 point[WEFT_P256_POINT_SIZE];
	int err;

	if (secret_len != WEFT_P256_SCALAR_SIZE ||
	    private_len != WEFT_P256_SCALAR_SIZE)
		return -EINVAL;
	err = decode(point, peer_key, peer_len);
	if (err)
		return err;
	return weft_p256_agree(weft_best_tier(P256), secret, private_key,
			       point);
}
EXPORT_SYMBOL_GPL(weft_p256_shared_secret);

int weft_p256_sign(u8 *signature, size_t signature_len, const u8 *private_key,
		   size_t private_len, enum weft_hash_algorithm algorithm,
		   const u8 *digest, size_t digest_len)
{
	struct weft_hasher hasher;

	if (signature_len != WEFT_P256_SIGNATURE_SIZE ||
	    private_len != WEFT_P256_SCALAR_SIZE ||
	    !weft_best_hmac_hasher(&hasher, algorithm) ||
	    digest_len != hasher.digest_len)
		return -EINVAL;
	return weft_p256_make_signature(weft_best_tier(P256), &hasher,
					private_key, signature, digest);
}
EXPORT_SYMBOL_GPL(weft_p256_sign);

int weft_p256_verify(const u8 *public_key, size_t public_len,
		     const u8 *signature, size_t signature_len,
		     const u8 *digest, size_t digest_len)
{
	u8 point[WEFT_P256_POINT_SIZE];
	int err;

	if (signature_len != WEFT_P256_SIGNATURE_SIZE ||
	    digest_len < WEFT_P256_MIN_DIGEST_SIZE ||
	    digest_len > WEFT_HASH_MAX_DIGEST_SIZE ||
	    weft_wraps(digest, digest_len))
		return -EINVAL;
	err = decode(point, public_key, public_len);
	if (err)
		return err;
	return weft_p256_check_signature(weft_best_tier(P256), point, signature,
					 digest, digest_len);
}
EXPORT_SYMBOL_GPL(weft_p256_verify);

static int decode_valid(u8 point[WEFT_P256_POINT_SIZE], const u8 *key,
			size_t len)
{
	int err = decode(point, key, len);

	return err ?: weft_p256_check_point(weft_best_tier(P256), point);
}

int weft_p256_validate(const u8 *public_key, size_t public_len)
{
	u8 point[WEFT_P256_POINT_SIZE];

	return decode_valid(point, public_key, public_len);
}
EXPORT_SYMBOL_GPL(weft_p256_validate);

static int convert(u8 *out, size_t out_len, const u8 *key, size_t len)
{
	u8 point[WEFT_P256_POINT_SIZE];
	int err = decode_valid(point, key, len);

	if (!err)
		encode(out, out_len, point);
	return err;
}

int weft_p256_compress(u8 *out, size_t out_len, const u8 *public_key,
		       size_t public_len)
{
	if (out_len != WEFT_P256_COMPRESSED_SIZE)
		return -EINVAL;
	return convert(out, out_len, public_key, public_len);
}
EXPORT_SYMBOL_GPL(weft_p256_compress);

int weft_p256_decompress(u8 *out, size_t out_len, const u8 *public_key,
			 size_t public_len)
{
	if (out_len != WEFT_P256_POINT_SIZE &&
	    out_len != WEFT_P256_UNCOMPRESSED_SIZE)
		return -EINVAL;
	return convert(out, out_len, public_key, public_len);
}
EXPORT_SYMBOL_GPL(weft_p256_decompress);
