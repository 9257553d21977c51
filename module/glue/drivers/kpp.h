/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * What the drivers of key agreement share. Whoever includes this has defined
 * SECRET_SIZE, of a private key and of a shared secret. Their oddities are those of
 * the kernel's own, but for what docs/algorithms.md lists.
 */
#include <crypto/algapi.h>
#include <linux/random.h>

#include "driver.h"
#include "modular/secrets.h"
#include "scatter/walk.h"

struct kpp_key {
	u8 bytes[SECRET_SIZE];
	bool is_set;
};

/*
 * Turns @value, which is the peer's key if @shared, into the shared secret, or
 * else into the public key.
 */
typedef int (*compute_t)(enum weft_tier tier, u8 *value, const u8 *private_key,
			 bool shared);

/*
 * A list that is too short gets as much as it holds. sg_copy_buffer() would lose
 * a page after an empty segment whose offset is a multiple of PAGE_SIZE.
 */
static int write_result(struct scatterlist *dst, const u8 *result, size_t len)
{
	size_t fits = len;

	while (!weft_sg_holds(dst, fits))
		fits--;
	weft_walk_write((struct weft_walk){ dst }, result, fits);
	return fits == len ? 0 : -EINVAL;
}

/* Inlined, so that @compute is a direct call. dst_len may cut the result. */
static __always_inline int serve(struct kpp_request *req, compute_t compute,
				 size_t public_len)
{
	struct crypto_kpp *tfm = crypto_kpp_reqtfm(req);
	const struct weft_driver *driver =
		weft_count_request(crypto_kpp_alg(tfm));
	const struct kpp_key *key = kpp_tfm_ctx(tfm);
	size_t len = min_t(size_t, req->src ? SECRET_SIZE : public_len,
			   req->dst_len);
	u8 value[2 * SECRET_SIZE];
	int err;

	if (!key->is_set)
		return -ENOKEY;
	if (req->src) {
		if (!weft_sg_holds(req->src, public_len))
			return -EINVAL;
		weft_walk_read((struct weft_walk){ req->src }, value,
			       public_len);
	}

	err = compute(driver->tier, value, key->bytes, req->src);
	if (!err)
		err = write_result(req->dst, value, len);
	memzero_explicit(value, sizeof(value));
	return err == -EKEYREJECTED ? -EINVAL : err;
}
