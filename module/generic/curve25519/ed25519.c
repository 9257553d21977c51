// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Ed25519, with the names of RFC 8032, sections 5.1.5 to 5.1.7. */
#include "curve25519/ed25519.h"

#include "curve25519/clamp.h"
#include "curve25519/edwards.h"
#include "modular/modular.h"
#include "modular/secrets.h"
#include "sha2/sha2.h"

#define DIGEST_BYTES 64

/* SHA-512(first | second | message) mod L. @second may be NULL. */
static noinline void hash_to_scalar(struct weft_ed25519_tiers tiers,
				    struct weft_u256 *k,
				    const u8 first[U256_BYTES],
				    const u8 *second, const u8 *message,
				    size_t len)
{
	struct weft_sha512_state state __no_auto_init;
	u8 digest[DIGEST_BYTES] __no_auto_init;

	weft_sha512_start(&state, DIGEST_BYTES);
	weft_sha512_update(&state, tiers.sha512, first, U256_BYTES);
	if (second)
		weft_sha512_update(&state, tiers.sha512, second, U256_BYTES);
	weft_sha512_update(&state, tiers.sha512, message, len);
	weft_sha512_finish(&state, tiers.sha512, digest, DIGEST_BYTES);
	weft_mod_reduce_wide(tiers.curve, k, digest, &weft_edwards_order);
}

static noinline bool encode_base_multiple(enum weft_tier tier,
					  u8 bytes[U256_BYTES],
					  const struct weft_u256 *k)
{
	struct weft_edwards_point p __no_auto_init;

	weft_edwards_mul_base(tier, &p, k);
	return weft_edwards_encode(tier, bytes, &p);
}

static noinline int expand(struct weft_ed25519_tiers tiers,
			   struct weft_ed25519_key *key, const u8 *seed)
{
	u8 h[DIGEST_BYTES] __no_auto_init;
	struct weft_u256 s;

	weft_sha512_digest(tiers.sha512, h, sizeof(h), seed,
			   WEFT_ED25519_KEY_SIZE);
	clamped_scalar(&s, h);
	weft_mod_reduce(tiers.curve, &s, &s, &weft_edwards_order);
	if (!encode_base_multiple(tiers.curve, key->public_key, &s))
		return -EIO;
	number_to_le(key->scalar, &s);
	memcpy(key->prefix, h + U256_BYTES, U256_BYTES);
	return 0;
}

int weft_ed25519_expand(struct weft_ed25519_tiers tiers,
			struct weft_ed25519_key *key,
			const u8 seed[WEFT_ED25519_KEY_SIZE])
{
	return call_and_wipe(WEFT_SIGNING_STACK, expand(tiers, key, seed));
}

static noinline int sign(struct weft_ed25519_tiers tiers,
			 const struct weft_ed25519_key *key, u8 *signature,
			 const u8 *message, size_t len)
{
	struct weft_u256 r, k, s;
	u8 encoded_r[U256_BYTES];

	hash_to_scalar(tiers, &r, key->prefix, NULL, message, len);
	if (!encode_base_multiple(tiers.curve, encoded_r, &r))
		return -EIO;
	hash_to_scalar(tiers, &k, encoded_r, key->public_key, message, len);

	number_from_le(&s, key->scalar);
	weft_mod_mul(tiers.curve, &s, &k, &s, &weft_edwards_order);
	weft_mod_add(tiers.curve, &s, &r, &s, &weft_edwards_order);
	memcpy(signature, encoded_r, U256_BYTES);
	number_to_le(signature + U256_BYTES, &s);
	return 0;
}

int weft_ed25519_make_signature(struct weft_ed25519_tiers tiers,
				const struct weft_ed25519_key *key,
				u8 signature[WEFT_ED25519_SIGNATURE_SIZE],
				const u8 *message, size_t len)
{
	return call_and_wipe(WEFT_SIGNING_STACK,
			     sign(tiers, key, signature, message, len));
}

int weft_ed25519_check_signature(struct weft_ed25519_tiers tiers,
				 const u8 public_key[WEFT_ED25519_KEY_SIZE],
				 const u8 signature[WEFT_ED25519_SIGNATURE_SIZE],
				 const u8 *message, size_t len)
{
	struct weft_edwards_point p __no_auto_init;
	u8 encoded_r[U256_BYTES];
	struct weft_u256 s, k;

	if (!weft_edwards_decode(tiers.curve, &p, public_key))
		return -EKEYREJECTED;
	number_from_le(&s, signature + U256_BYTES);
	if (!number_less(&s, &weft_edwards_order.m))
		return -EBADMSG;
	hash_to_scalar(tiers, &k, signature, public_key, message, len);

	/* R = S * B - k * A. Comparing encodings refuses any other form of R. */
	weft_edwards_combine(tiers.curve, &p, &s, &k, &p);
	if (!weft_edwards_encode(tiers.curve, encoded_r, &p))
		return -EIO;
	return memcmp(encoded_r, signature, U256_BYTES) ? -EBADMSG : 0;
}
