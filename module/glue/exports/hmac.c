// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/hmac.h> */
#include "hash/hmac.h"

#include <weft/hmac.h>

#include "hash.h"
#include "overlap.h"
#include "protocol-platform.h"

bool weft_best_hmac_hasher(struct weft_hasher *hasher,
			   enum weft_hash_algorithm algorithm)
{
	return !weft_hash_is_shake(algorithm) &&
	       weft_best_hasher(hasher, algorithm,
				weft_hash_digest_size(algorithm));
}

int weft_hmac(enum weft_hash_algorithm algorithm, u8 *mac, size_t mac_len,
	      const u8 *data, size_t len, const u8 *key, size_t key_len)
{
	struct weft_hasher hasher;

	if (!weft_best_hmac_hasher(&hasher, algorithm) ||
	    mac_len != hasher.digest_len || weft_wraps(data, len) ||
	    weft_wraps(key, key_len))
		return -EINVAL;
	weft_hasher_hmac(&hasher, mac, data, len, key, key_len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_hmac);

int weft_hmac_init(struct weft_hmac_ctx *ctx,
		   enum weft_hash_algorithm algorithm, const u8 *key,
		   size_t key_len)
{
	struct weft_hasher hasher;

	if (!weft_best_hmac_hasher(&hasher, algorithm) ||
	    !weft_is_apart(key, key_len, ctx, sizeof(*ctx)))
		return -EINVAL;
	ctx->inner.algorithm = algorithm;
	ctx->inner.digest_len = hasher.digest_len;
	weft_hasher_hmac_start(&hasher, &ctx->inner.state, &ctx->outer, key,
			       key_len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_hmac_init);

int weft_hmac_update(struct weft_hmac_ctx *ctx, const u8 *data, size_t len)
{
	return weft_hash_update(&ctx->inner, data, len);
}
EXPORT_SYMBOL_GPL(weft_hmac_update);

int weft_hmac_final(struct weft_hmac_ctx *ctx, u8 *mac, size_t mac_len)
{
	struct weft_hasher hasher;

	if (!weft_best_hmac_hasher(&hasher, ctx->inner.algorithm) ||
	    mac_len != hasher.digest_len ||
	    weft_overlap(mac, mac_len, ctx, sizeof(*ctx)))
		return -EINVAL;
	weft_hasher_hmac_finish(&hasher, &ctx->inner.state, &ctx->outer, mac);
	memzero_explicit(ctx, sizeof(*ctx));
	return 0;
}
EXPORT_SYMBOL_GPL(weft_hmac_final);

int weft_hkdf_extract(enum weft_hash_algorithm algorithm, u8 *prk,
		      size_t prk_len, const u8 *secret, size_t secret_len,
		      const u8 *salt, size_t salt_len)
{
	/* HMAC pads its key, so no salt is the same as the RFC's zeroes. */
	return weft_hmac(algorithm, prk, prk_len, secret, secret_len, salt,
			 salt_len);
}
EXPORT_SYMBOL_GPL(weft_hkdf_extract);

int weft_hkdf_expand(enum weft_hash_algorithm algorithm, u8 *out,
		     size_t out_len, const u8 *prk, size_t prk_len,
		     const u8 *info, size_t info_len)
{
	struct weft_hasher hasher;

	if (!weft_best_hmac_hasher(&hasher, algorithm) ||
	    prk_len < hasher.digest_len ||
	    out_len > WEFT_HKDF_MAX_BLOCKS * hasher.digest_len ||
	    weft_wraps(out, out_len) || weft_wraps(prk, prk_len) ||
	    !weft_is_apart(info, info_len, out, out_len))
		return -EINVAL;
	weft_hasher_hkdf_expand(&hasher, out, out_len, prk, prk_len, info,
				info_len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_hkdf_expand);

#ifdef __KERNEL__
int weft_hmac_update_sg(struct weft_hmac_ctx *ctx, struct scatterlist *data,
			size_t len)
{
	return weft_hash_update_sg(&ctx->inner, data, len);
}
EXPORT_SYMBOL_GPL(weft_hmac_update_sg);
#endif
