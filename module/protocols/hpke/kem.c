// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What hashes is not inlined, so that its frame and a curve's do not add up. */
#include "kem.h"

#include <weft/p256.h>
#include <weft/x25519.h>

#include "labeled.h"

#define MAX_CANDIDATES 256

/* Calls the function of that name for the KEM's curve. */
#define on_curve(kem, function, ...)                                       \
	((kem) == WEFT_HPKE_KEM_P256 ? weft_p256_##function(__VA_ARGS__) : \
				       weft_x25519_##function(__VA_ARGS__))

size_t weft_hpke_public_key_size(enum weft_hpke_kem kem)
{
	switch (kem) {
	case WEFT_HPKE_KEM_P256:
		return WEFT_P256_UNCOMPRESSED_SIZE;
	case WEFT_HPKE_KEM_X25519:
		return WEFT_X25519_KEY_SIZE;
	}
	return 0;
}
EXPORT_SYMBOL_GPL(weft_hpke_public_key_size);

static struct labeled_kdf kdf_of(enum weft_hpke_kem kem)
{
	return (struct labeled_kdf){ WEFT_SHA256,
				     { 'K', 'E', 'M', kem >> 8, kem },
				     5 };
}

/* Section 7.1.3. On X25519 any key will do, so there is only one. */
static noinline int candidate_key(enum weft_hpke_kem kem, u8 *key,
				  struct piece seed, u8 counter)
{
	const struct piece info = { &counter, 1 };
	struct labeled_kdf kdf = kdf_of(kem);
	bool counted = kem == WEFT_HPKE_KEM_P256;
	u8 prk[KEM_SECRET_SIZE];
	int err;

	err = weft_hpke_extract(&kdf, prk, NOTHING, "dkp_prk", seed);
	if (!err)
		err = weft_hpke_expand(&kdf, key, KEM_SECRET_SIZE, prk,
				       counted ? "candidate" : "sk", &info,
				       counted);
	memzero_explicit(prk, sizeof(prk));
	return err;
}

static __always_inline int public_key_of(enum weft_hpke_kem kem, u8 *public_key,
					 const u8 *private_key)
{
	return on_curve(kem, public_key, public_key,
			weft_hpke_public_key_size(kem), private_key,
			KEM_SECRET_SIZE);
}

/* P-256 refuses one candidate in 2^32 as out of range. */
static __always_inline int derive_pair(enum weft_hpke_kem kem, u8 *private_key,
				       u8 *public_key, struct piece seed)
{
	int err = -EINVAL;

	for (int n = 0; n < MAX_CANDIDATES && err == -EINVAL; n++) {
		err = candidate_key(kem, private_key, seed, n);
		if (!err)
			err = public_key_of(kem, public_key, private_key);
	}
	return err;
}

static bool fits_pair(enum weft_hpke_kem kem, size_t private_len,
		      size_t public_len)
{
	return private_len == WEFT_HPKE_PRIVATE_KEY_SIZE && public_len &&
	       public_len == weft_hpke_public_key_size(kem);
}

int weft_hpke_generate(enum weft_hpke_kem kem, u8 *private_key,
		       size_t private_len, u8 *public_key, size_t public_len)
{
	if (!fits_pair(kem, private_len, public_len))
		return -EINVAL;
	return on_curve(kem, generate, private_key, private_len, public_key,
			public_len);
}
EXPORT_SYMBOL_GPL(weft_hpke_generate);

int weft_hpke_derive(enum weft_hpke_kem kem, u8 *private_key,
		     size_t private_len, u8 *public_key, size_t public_len,
		     const u8 *seed, size_t seed_len)
{
	u8 key[WEFT_HPKE_PRIVATE_KEY_SIZE];
	int err;

	if (!fits_pair(kem, private_len, public_len) ||
	    seed_len < WEFT_HPKE_MIN_SEED_SIZE || weft_wraps(seed, seed_len) ||
	    weft_overlap(private_key, private_len, public_key, public_len))
		return -EINVAL;
	err = derive_pair(kem, key, public_key, PIECE(seed, seed_len));
	if (!err)
		memcpy(private_key, key, sizeof(key));
	memzero_explicit(key, sizeof(key));
	return err;
}
EXPORT_SYMBOL_GPL(weft_hpke_derive);

static __always_inline int dh(enum weft_hpke_kem kem, u8 *result,
			      const u8 *private_key, const u8 *public_key)
{
	return on_curve(kem, shared_secret, result, KEM_SECRET_SIZE,
			private_key, KEM_SECRET_SIZE, public_key,
			weft_hpke_public_key_size(kem));
}

static noinline int extract(struct encapsulation *kem,
			    const struct weft_hpke_params *params)
{
	size_t len = (1 + uses_auth(params)) * KEM_SECRET_SIZE;
	struct labeled_kdf kdf = kdf_of(params->suite.kem);

	return weft_hpke_extract(&kdf, kem->secret, NOTHING, "eae_prk",
				 PIECE((const u8 *)kem->dh, len));
}

static noinline int expand(struct encapsulation *kem, const u8 *enc,
			   const u8 *recipient, const u8 *sender,
			   const struct weft_hpke_params *params)
{
	size_t len = weft_hpke_public_key_size(params->suite.kem);
	const struct piece context[] = { { enc, len },
					 { recipient, len },
					 { sender, uses_auth(params) * len } };
	struct labeled_kdf kdf = kdf_of(params->suite.kem);

	return weft_hpke_expand(&kdf, kem->secret, KEM_SECRET_SIZE, kem->secret,
				"shared_secret", context, ARRAY_SIZE(context));
}

int weft_hpke_encap(struct encapsulation *kem,
		    const struct weft_hpke_params *params)
{
	enum weft_hpke_kem id = params->suite.kem;
	int err;

	if (params->seed_len)
		err = derive_pair(id, kem->ephemeral_key, kem->enc,
				  PIECE(params->seed, params->seed_len));
	else
		err = on_curve(id, generate, kem->ephemeral_key,
			       KEM_SECRET_SIZE, kem->enc, params->peer_len);
	if (!err)
		err = dh(id, kem->dh[0], kem->ephemeral_key, params->peer_key);
	if (!err && uses_auth(params))
		err = dh(id, kem->dh[1], params->private_key, params->peer_key);
	if (!err)
		err = extract(kem, params);
	if (!err && uses_auth(params))
		err = public_key_of(id, kem->own_public_key,
				    params->private_key);
	if (err)
		return err;
	return expand(kem, kem->enc, params->peer_key, kem->own_public_key,
		      params);
}

int weft_hpke_decap(struct encapsulation *kem, const u8 *enc,
		    const struct weft_hpke_params *params)
{
	enum weft_hpke_kem id = params->suite.kem;
	int err = dh(id, kem->dh[0], params->private_key, enc);

	if (!err && uses_auth(params))
		err = dh(id, kem->dh[1], params->private_key, params->peer_key);
	if (!err)
		err = extract(kem, params);
	if (!err)
		err = public_key_of(id, kem->own_public_key,
				    params->private_key);
	if (err)
		return err;
	return expand(kem, enc, kem->own_public_key, params->peer_key, params);
}
