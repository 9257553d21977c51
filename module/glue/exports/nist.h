/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* <weft/p256.h> or <weft/p384.h>, for the parameters that have been included. */
#include "hash.h"
#include "overlap.h"
#include "policy/selection.h"
#include "protocol-platform.h"
#include "nist/random-scalar.h"

#define CURVE_TIER weft_ranked_tiers[CURVE_FAMILY][0]

#define COMPRESSED_SIZE (1 + SCALAR_SIZE)
#define UNCOMPRESSED_SIZE (1 + POINT_SIZE)
#define SIGNATURE_SIZE (2 * SCALAR_SIZE)

/* The first byte of a point in SEC 1. */
enum {
	SEC1_EVEN_Y = 2,
	SEC1_ODD_Y = 3,
	SEC1_UNCOMPRESSED = 4,
};

static bool is_public_len(size_t len)
{
	return len == COMPRESSED_SIZE || len == POINT_SIZE ||
	       len == UNCOMPRESSED_SIZE;
}

/* Whether a y that was given is on the curve is left to the mode. */
static int decode(u8 point[POINT_SIZE], const u8 *key, size_t len)
{
	switch (len) {
	case COMPRESSED_SIZE:
		if (key[0] != SEC1_EVEN_Y && key[0] != SEC1_ODD_Y)
			return -EKEYREJECTED;
		return CURVE(recover_point)(CURVE_TIER, point, key + 1,
					    key[0] == SEC1_ODD_Y);
	case UNCOMPRESSED_SIZE:
		if (*key++ != SEC1_UNCOMPRESSED)
			return -EKEYREJECTED;
		fallthrough;
	case POINT_SIZE:
		memcpy(point, key, POINT_SIZE);
		return 0;
	default:
		return -EINVAL;
	}
}

static void encode(u8 *key, size_t len, const u8 point[POINT_SIZE])
{
	switch (len) {
	case COMPRESSED_SIZE:
		key[0] = SEC1_EVEN_Y + (point[POINT_SIZE - 1] & 1);
		memcpy(key + 1, point, SCALAR_SIZE);
		break;
	case UNCOMPRESSED_SIZE:
		*key++ = SEC1_UNCOMPRESSED;
		fallthrough;
	default:
		memcpy(key, point, POINT_SIZE);
	}
}

/* By rejection, as in FIPS 186-5, A.2.2. At most one draw in 2^32 is out of range. */
int CURVE(generate)(u8 *private_key, size_t private_len, u8 *public_key,
		    size_t public_len)
{
	u8 key[SCALAR_SIZE];
	int err;

	if (private_len != sizeof(key) || !is_public_len(public_len) ||
	    weft_overlap(private_key, private_len, public_key, public_len))
		return -EINVAL;
	err = curve_random_key(key);
	if (err)
		return err;

	err = CURVE(public_key)(public_key, public_len, key, sizeof(key));
	if (!err)
		memcpy(private_key, key, sizeof(key));
	memzero_explicit(key, sizeof(key));
	return err;
}
EXPORT_SYMBOL_GPL(CURVE(generate));

int CURVE(public_key)(u8 *public_key, size_t public_len, const u8 *private_key,
		      size_t private_len)
{
	u8 point[POINT_SIZE];
	int err;

	if (!is_public_len(public_len) || private_len != SCALAR_SIZE)
		return -EINVAL;
	err = CURVE(derive_point)(CURVE_TIER, point, private_key);
	if (!err)
		encode(public_key, public_len, point);
	return err;
}
EXPORT_SYMBOL_GPL(CURVE(public_key));

int CURVE(shared_secret)(u8 *secret, size_t secret_len, const u8 *private_key,
			 size_t private_len, const u8 *peer_key,
			 size_t peer_len)
{
	u8 point[POINT_SIZE];
	int err;

	if (secret_len != SCALAR_SIZE || private_len != SCALAR_SIZE)
		return -EINVAL;
	err = decode(point, peer_key, peer_len);
	if (err)
		return err;
	return CURVE(agree)(CURVE_TIER, secret, private_key, point);
}
EXPORT_SYMBOL_GPL(CURVE(shared_secret));

int CURVE(sign)(u8 *signature, size_t signature_len, const u8 *private_key,
		size_t private_len, enum weft_hash_algorithm algorithm,
		const u8 *digest, size_t digest_len)
{
	struct weft_hasher hasher;

	if (signature_len != SIGNATURE_SIZE || private_len != SCALAR_SIZE ||
	    !weft_best_hmac_hasher(&hasher, algorithm) ||
	    digest_len != hasher.digest_len)
		return -EINVAL;
	return CURVE(make_signature)(CURVE_TIER, &hasher, private_key,
				     signature, digest);
}
EXPORT_SYMBOL_GPL(CURVE(sign));

int CURVE(verify)(const u8 *public_key, size_t public_len, const u8 *signature,
		  size_t signature_len, const u8 *digest, size_t digest_len)
{
	u8 point[POINT_SIZE];
	int err;

	if (signature_len != SIGNATURE_SIZE ||
	    digest_len < WEFT_P256_MIN_DIGEST_SIZE ||
	    digest_len > WEFT_HASH_MAX_DIGEST_SIZE ||
	    weft_wraps(digest, digest_len))
		return -EINVAL;
	err = decode(point, public_key, public_len);
	if (err)
		return err;
	return CURVE(check_signature)(CURVE_TIER, point, signature, digest,
				      digest_len);
}
EXPORT_SYMBOL_GPL(CURVE(verify));

static int decode_valid(u8 point[POINT_SIZE], const u8 *key, size_t len)
{
	int err = decode(point, key, len);

	return err ?: CURVE(check_point)(CURVE_TIER, point);
}

int CURVE(validate)(const u8 *public_key, size_t public_len)
{
	u8 point[POINT_SIZE];

	return decode_valid(point, public_key, public_len);
}
EXPORT_SYMBOL_GPL(CURVE(validate));

static int convert(u8 *out, size_t out_len, const u8 *key, size_t len)
{
	u8 point[POINT_SIZE];
	int err = decode_valid(point, key, len);

	if (!err)
		encode(out, out_len, point);
	return err;
}

int CURVE(compress)(u8 *out, size_t out_len, const u8 *public_key,
		    size_t public_len)
{
	if (out_len != COMPRESSED_SIZE)
		return -EINVAL;
	return convert(out, out_len, public_key, public_len);
}
EXPORT_SYMBOL_GPL(CURVE(compress));

int CURVE(decompress)(u8 *out, size_t out_len, const u8 *public_key,
		      size_t public_len)
{
	if (out_len != POINT_SIZE && out_len != UNCOMPRESSED_SIZE)
		return -EINVAL;
	return convert(out, out_len, public_key, public_len);
}
EXPORT_SYMBOL_GPL(CURVE(decompress));
