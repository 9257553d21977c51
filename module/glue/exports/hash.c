// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/hash.h> */
#include "hash.h"

#include "hash/many.h"
#include "policy/selection.h"
#include "overlap.h"
#include "protocol-platform.h"

bool weft_best_hasher(struct weft_hasher *hasher,
		      enum weft_hash_algorithm algorithm, size_t digest_len)
{
	const struct weft_hash_info *info = weft_hash_info(algorithm);

	if (!info)
		return false;
	*hasher = (struct weft_hasher){ algorithm,
					weft_ranked_tiers[info->family][0],
					digest_len };

	if (weft_hash_is_blake2(algorithm))
		return digest_len && digest_len <= info->digest_size;
	return digest_len == info->digest_size || weft_hash_is_shake(algorithm);
}

size_t weft_hash_digest_size(enum weft_hash_algorithm algorithm)
{
	const struct weft_hash_info *info = weft_hash_info(algorithm);

	return info ? info->digest_size : 0;
}
EXPORT_SYMBOL_GPL(weft_hash_digest_size);

size_t weft_hash_block_size(enum weft_hash_algorithm algorithm)
{
	const struct weft_hash_info *info = weft_hash_info(algorithm);

	return info ? info->block_size : 0;
}
EXPORT_SYMBOL_GPL(weft_hash_block_size);

int weft_hash(enum weft_hash_algorithm algorithm, u8 *digest, size_t digest_len,
	      const u8 *data, size_t len)
{
	struct weft_hasher hasher;

	if (!weft_best_hasher(&hasher, algorithm, digest_len) ||
	    weft_wraps(digest, digest_len) || weft_wraps(data, len))
		return -EINVAL;
	weft_hasher_digest(&hasher, digest, data, len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_hash);

static size_t max_key_len(enum weft_hash_algorithm algorithm)
{
	return weft_hash_is_blake2(algorithm) ?
		       weft_hash_digest_size(algorithm) :
		       0;
}

int weft_hash_init(struct weft_hash_ctx *ctx,
		   enum weft_hash_algorithm algorithm, size_t digest_len,
		   const u8 *key, size_t key_len)
{
	struct weft_hasher hasher;

	if (!weft_best_hasher(&hasher, algorithm, digest_len) ||
	    key_len > max_key_len(algorithm) ||
	    weft_overlap(ctx, sizeof(*ctx), key, key_len))
		return -EINVAL;
	ctx->algorithm = algorithm;
	ctx->digest_len = digest_len;
	weft_hasher_start(&hasher, &ctx->state, key, key_len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_hash_init);

int weft_hash_update(struct weft_hash_ctx *ctx, const u8 *data, size_t len)
{
	struct weft_hasher hasher;

	if (!weft_best_hasher(&hasher, ctx->algorithm, ctx->digest_len) ||
	    !weft_is_apart(data, len, ctx, sizeof(*ctx)))
		return -EINVAL;
	weft_hasher_update(&hasher, &ctx->state, data, len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_hash_update);

int weft_hash_final(struct weft_hash_ctx *ctx, u8 *digest, size_t digest_len)
{
	struct weft_hasher hasher;

	if (digest_len != ctx->digest_len ||
	    !weft_best_hasher(&hasher, ctx->algorithm, digest_len) ||
	    !weft_is_apart(digest, digest_len, ctx, sizeof(*ctx)))
		return -EINVAL;
	weft_hasher_finish(&hasher, &ctx->state, digest);
	ctx->algorithm = 0;
	return 0;
}
EXPORT_SYMBOL_GPL(weft_hash_final);

static bool spares_messages(const u8 *digests, size_t digests_len,
			    const u8 *const messages[], size_t count,
			    size_t len)
{
	if (weft_wraps(digests, digests_len) ||
	    !weft_is_apart(messages, array_size(count, sizeof(*messages)),
			   digests, digests_len))
		return false;

	for (size_t i = 0; i < count; i++)
		if (!weft_is_apart(messages[i], len, digests, digests_len))
			return false;
	return true;
}

int weft_hash_many(enum weft_hash_algorithm algorithm, u8 *digests,
		   size_t digests_len, const u8 *prefix, size_t prefix_len,
		   const u8 *const messages[], size_t count, size_t len)
{
	static const enum weft_tier none[] = { WEFT_TIER_generic };
	struct weft_hash_batch batch = {
		.prefix = prefix,
		.prefix_len = prefix_len,
		.messages = messages,
		.count = count,
		.len = len,
		.digests = digests,
	};
	struct weft_hasher hasher;
	enum weft_family family;

	if (!count)
		return weft_hash_info(algorithm) && !digests_len ? 0 : -EINVAL;
	if (digests_len % count || weft_wraps(prefix, prefix_len) ||
	    !spares_messages(digests, digests_len, messages, count, len) ||
	    !weft_best_hasher(&hasher, algorithm, digests_len / count))
		return -EINVAL;

	family = weft_hash_many_family(algorithm);
	weft_hasher_many(&hasher,
			 family < WEFT_NR_FAMILIES ? weft_ranked_tiers[family] :
						     none,
			 &batch);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_hash_many);

#ifdef __KERNEL__
#include "scatter/sg-overlap.h"

int weft_hash_update_sg(struct weft_hash_ctx *ctx, struct scatterlist *data,
			size_t len)
{
	struct weft_walk from = { data };
	struct weft_hasher hasher;

	if (!weft_best_hasher(&hasher, ctx->algorithm, ctx->digest_len) ||
	    !weft_sg_is_apart(data, len, ctx, sizeof(*ctx)))
		return -EINVAL;

	for (size_t span; len; len -= span)
		loop_contract(writes(from, len, span, taken),
			      invariant(reads_in_step(from, len)),
			      decreases(len)) {
			span = weft_walk_span(&from, len);
			weft_hasher_update(&hasher, &ctx->state,
					   weft_walk_take(&from, span), span);
		}
	return 0;
}
EXPORT_SYMBOL_GPL(weft_hash_update_sg);
#endif
