// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The driver of "curve25519". */
#include "curve25519/x25519.h"

#define SECRET_SIZE WEFT_X25519_KEY_SIZE

#include "kpp.h"

static int curve25519_set_secret(struct crypto_kpp *tfm, const void *secret,
				 unsigned int len)
{
	static const u8 zeroes[SECRET_SIZE];
	struct kpp_key *key = kpp_tfm_ctx(tfm);

	if (!len) {
		/* The generator leaves its cipher's state on the stack. */
		int err = call_and_wipe(WEFT_AGREEMENT_STACK,
					get_random_bytes_wait(key->bytes,
							      SECRET_SIZE));

		key->is_set = !err;
		return err;
	}
	if (len != SECRET_SIZE || !crypto_memneq(secret, zeroes, SECRET_SIZE))
		return -EINVAL;
	memcpy(key->bytes, secret, SECRET_SIZE);
	key->is_set = true;
	return 0;
}

static int curve25519_compute(enum weft_tier tier, u8 *value,
			      const u8 *private_key, bool shared)
{
	int err = shared ? weft_x25519_mul(tier, value, private_key, value) :
			   weft_x25519_mul_base(tier, value, private_key);

	if (err != -EKEYREJECTED)
		return err;
	/* The kernel leaves it to the caller to refuse a peer of small order. */
	memset(value, 0, SECRET_SIZE);
	return 0;
}

static int curve25519_serve(struct kpp_request *req)
{
	return serve(req, curve25519_compute, WEFT_X25519_KEY_SIZE);
}

static int curve25519_public_key(struct kpp_request *req)
{
	return req->src ? -EINVAL : curve25519_serve(req);
}

static int curve25519_shared_secret(struct kpp_request *req)
{
	return req->src ? curve25519_serve(req) : -EINVAL;
}

static unsigned int curve25519_max_size(struct crypto_kpp *tfm)
{
	return WEFT_X25519_KEY_SIZE;
}

const union weft_alg weft_curve25519_alg = {
	.kpp = {
		.set_secret = curve25519_set_secret,
		.generate_public_key = curve25519_public_key,
		.compute_shared_secret = curve25519_shared_secret,
		.max_size = curve25519_max_size,
		.base.cra_ctxsize = sizeof(struct kpp_key),
	},
};
