/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* ECDH as a kpp, on the curve whose parameters have been included. */
#include "nist/group.h"
#include "nist/random-scalar.h"

#define SECRET_SIZE SCALAR_SIZE

#include "kpp.h"

/*
 * What crypto_ecdh_encode_key() puts before a key. Its decoder would make Weft
 * depend on the module that it replaces.
 */
struct ecdh_header {
	struct kpp_secret secret;
	unsigned short key_size;
};

/* Returns the size of the key that follows the header, or -EINVAL. */
static int ecdh_key_size(const void *secret, unsigned int len)
{
	struct ecdh_header header;

	if (!secret || len < sizeof(header))
		return -EINVAL;
	memcpy(&header, secret, sizeof(header));
	if (header.secret.type != CRYPTO_KPP_SECRET_TYPE_ECDH ||
	    header.secret.len != sizeof(header) + header.key_size ||
	    header.secret.len > len || header.key_size > SECRET_SIZE)
		return -EINVAL;
	return header.key_size;
}

/* The kernel takes 2 to n - 3, which is three keys fewer than the mode. */
static noinline int ecdh_take_key(struct kpp_key *key, const u8 *bytes)
{
	number d, one = NUMBER_ONE, limit = CURVE(order).m;
	bool above, below;

	limit.limb[0] -= 2;
	number_from_be(&d, bytes);
	above = number_less(&one, &d);
	below = number_less(&d, &limit);
	if (!weft_reveal(above & below))
		return -EINVAL;
	number_to_be(key->bytes, &d);
	return 0;
}

static int ecdh_set_secret(struct crypto_kpp *tfm, const void *secret,
			   unsigned int len)
{
	struct kpp_key *key = kpp_tfm_ctx(tfm);
	int size = ecdh_key_size(secret, len), err = -EINVAL;

	if (size < 0)
		return size;

	memzero_explicit(key, sizeof(*key));
	if (!size)
		err = wait_for_random_bytes() ?: curve_random_key(key->bytes);
	else if (size == SECRET_SIZE)
		err = call_and_wipe(
			CURVE_AGREEMENT_STACK,
			ecdh_take_key(key,
				      secret + sizeof(struct ecdh_header)));
	key->is_set = !err;
	return err;
}

static int ecdh_compute(enum weft_tier tier, u8 *value, const u8 *private_key,
			bool shared)
{
	return shared ? CURVE(agree)(tier, value, private_key, value) :
			CURVE(derive_point)(tier, value, private_key);
}

/* Whichever operation is called, the source says what to compute. */
static int ecdh_serve(struct kpp_request *req)
{
	if (req->src && req->src_len != POINT_SIZE)
		return -EINVAL;
	return serve(req, ecdh_compute, POINT_SIZE);
}

static unsigned int ecdh_max_size(struct crypto_kpp *tfm)
{
	return POINT_SIZE;
}

#define ECDH_KPP                                                    \
	{                                                           \
		.kpp = {                                            \
			.set_secret = ecdh_set_secret,              \
			.generate_public_key = ecdh_serve,          \
			.compute_shared_secret = ecdh_serve,        \
			.max_size = ecdh_max_size,                  \
			.base.cra_ctxsize = sizeof(struct kpp_key), \
		},                                                  \
	}
