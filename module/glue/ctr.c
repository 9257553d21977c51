// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Counter mode as an skcipher, and as in <weft/aes.h>. */
#include "aes/ctr.h"

#include <linux/export.h>

#include "aes-key.h"
#include "block-walk.h"
#include "driver.h"
#include "policy/selection.h"
#include "sg-overlap.h"

static noinline int crypt_scattered(enum weft_tier tier,
				    const struct weft_aes_schedule *forward,
				    u8 *counter, struct scatterlist *dst,
				    struct scatterlist *src, size_t len,
				    bool yields)
{
	struct weft_ctr_stream stream;
	struct weft_block_walk walk = {
		.to = { dst },
		.from = { src },
		.left = len,
		.yielding = yields ? &stream.simd : NULL,
	};

	if (!weft_sg_holds(dst, len) || !weft_sg_holds(src, len))
		return -EINVAL;

	weft_ctr_stream_start(&stream, tier, forward, counter);
	while (weft_block_walk_next(&walk))
		weft_ctr_stream_update(&stream, walk.piece.dst, walk.piece.src,
				       walk.piece.len);
	weft_ctr_stream_finish(&stream);
	return 0;
}

static __always_inline int crypt_sg(enum weft_tier tier,
				    const struct weft_aes_schedule *forward,
				    u8 *counter, struct scatterlist *dst,
				    struct scatterlist *src, size_t len,
				    bool yields)
{
	if (yields || !weft_sg_is_flat(dst, len) || !weft_sg_is_flat(src, len))
		return crypt_scattered(tier, forward, counter, dst, src, len,
				       yields);

	weft_ctr_crypt(tier, forward, counter, sg_virt(dst), sg_virt(src), len);
	weft_wrote(sg_virt(dst), len);
	return 0;
}

static int ctr_setkey(struct crypto_skcipher *tfm, const u8 *key,
		      unsigned int len)
{
	if (!weft_aes_key_size_is_valid(len))
		return -EINVAL;
	weft_aes_expand_key(weft_driver_of(crypto_skcipher_alg(tfm))->tier,
			    weft_aligned_ctx(crypto_skcipher_ctx(tfm)), NULL,
			    key, len);
	return 0;
}

static int ctr_request(struct skcipher_request *req)
{
	struct crypto_skcipher *tfm = crypto_skcipher_reqtfm(req);

	return crypt_sg(weft_serve(crypto_skcipher_alg(tfm))->tier,
			weft_aligned_ctx(crypto_skcipher_ctx(tfm)), req->iv,
			req->dst, req->src, req->cryptlen,
			weft_yields(&req->base, req->cryptlen));
}

const union weft_alg weft_ctr_alg = {
	.skcipher = {
		.base.cra_blocksize = 1,
		.base.cra_ctxsize = WEFT_ALIGNED_CTX_SIZE(struct weft_aes_schedule),
		.min_keysize = WEFT_AES_128_KEY_SIZE,
		.max_keysize = WEFT_AES_256_KEY_SIZE,
		.ivsize = WEFT_AES_BLOCK_SIZE,
		.chunksize = WEFT_AES_BLOCK_SIZE,
		.setkey = ctr_setkey,
		.encrypt = ctr_request,
		.decrypt = ctr_request,
	},
};

static int check_arguments(const u8 *counter, size_t counter_len,
			   const struct weft_aes_key *key)
{
	if (counter_len != WEFT_AES_BLOCK_SIZE ||
	    weft_overlap(counter, counter_len, key, sizeof(*key)))
		return -EINVAL;
	return weft_aes_is_set(&key->forward) ? 0 : -ENOKEY;
}

/* Both count in a copy, since the caller's counter may lie in @src. */
int weft_aes_ctr(u8 *dst, const u8 *src, size_t len, u8 *counter,
		 size_t counter_len, const struct weft_aes_key *key)
{
	int err = check_arguments(counter, counter_len, key);
	u8 next[WEFT_AES_BLOCK_SIZE];

	if (err)
		return err;
	if (!weft_can_crypt(dst, len, src, len, key, sizeof(*key)) ||
	    weft_overlap(dst, len, counter, sizeof(next)))
		return -EINVAL;

	memcpy(next, counter, sizeof(next));
	weft_ctr_crypt(weft_best_tier(CTR), &key->forward, next, dst, src, len);
	memcpy(counter, next, sizeof(next));
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_ctr);

int weft_aes_ctr_sg(struct scatterlist *dst, struct scatterlist *src,
		    size_t len, u8 *counter, size_t counter_len,
		    const struct weft_aes_key *key)
{
	int err = check_arguments(counter, counter_len, key);
	u8 next[WEFT_AES_BLOCK_SIZE];

	if (err)
		return err;
	if (!weft_sg_can_crypt(dst, len, src, len, key, sizeof(*key)) ||
	    !weft_sg_is_apart(dst, len, counter, sizeof(next)))
		return -EINVAL;

	memcpy(next, counter, sizeof(next));
	err = crypt_sg(weft_best_tier(CTR), &key->forward, next, dst, src, len,
		       false);
	memcpy(counter, next, sizeof(next));
	return err;
}
EXPORT_SYMBOL_GPL(weft_aes_ctr_sg);
