// SPDX-License-Identifier: GPL-2.0 OR MIT
/* XTS as an skcipher, and as <weft/aes-xts.h>. */
#include "aes/xts.h"

#include <crypto/xts.h>
#include <linux/export.h>

#include "aes-key.h"
#include "block-walk.h"
#include "driver.h"
#include "policy/selection.h"
#include "sg-overlap.h"

static noinline int
crypt_scattered(enum weft_tier tier, const struct weft_aes_xts_key *key,
		bool decrypting, const u8 *iv, struct scatterlist *dst,
		struct scatterlist *src, size_t len, bool yields)
{
	struct weft_xts_stream stream;
	struct weft_block_walk walk = {
		.to = { dst },
		.from = { src },
		.left = len,
		.tail = weft_xts_stealing_bytes(len),
		.yielding = yields ? &stream.simd : NULL,
	};

	if (!weft_sg_holds(dst, len) || !weft_sg_holds(src, len))
		return -EINVAL;

	weft_xts_stream_start(&stream, tier, key, decrypting, iv);
	while (weft_block_walk_next(&walk))
		weft_xts_stream_update(&stream, walk.piece.dst, walk.piece.src,
				       walk.piece.len);
	weft_xts_stream_finish(&stream);
	return 0;
}

static __always_inline int
crypt_sg(enum weft_tier tier, const struct weft_aes_xts_key *key,
	 bool decrypting, const u8 *iv, struct scatterlist *dst,
	 struct scatterlist *src, size_t len, bool yields)
{
	if (yields || !weft_sg_is_flat(dst, len) || !weft_sg_is_flat(src, len))
		return crypt_scattered(tier, key, decrypting, iv, dst, src, len,
				       yields);

	if (decrypting)
		weft_xts_decrypt(tier, key, iv, sg_virt(dst), sg_virt(src),
				 len);
	else
		weft_xts_encrypt(tier, key, iv, sg_virt(dst), sg_virt(src),
				 len);
	weft_wrote(sg_virt(dst), len);
	return 0;
}

static int set_key(enum weft_tier tier, struct weft_aes_xts_key *key,
		   const u8 *bytes, size_t len)
{
	if (len % 2 || !weft_aes_key_size_is_valid(len / 2))
		return -EINVAL;
	weft_xts_expand_key(tier, key, bytes, len);
	return 0;
}

static int xts_setkey(struct crypto_skcipher *tfm, const u8 *key,
		      unsigned int len)
{
	return xts_verify_key(tfm, key, len) ?:
		       set_key(weft_driver_of(crypto_skcipher_alg(tfm))->tier,
			       weft_aligned_ctx(crypto_skcipher_ctx(tfm)), key,
			       len);
}

static __always_inline int xts_request(struct skcipher_request *req,
				       bool decrypting)
{
	struct crypto_skcipher *tfm = crypto_skcipher_reqtfm(req);
	enum weft_tier tier = weft_serve(crypto_skcipher_alg(tfm))->tier;

	if (req->cryptlen < WEFT_AES_BLOCK_SIZE)
		return -EINVAL;
	return crypt_sg(tier, weft_aligned_ctx(crypto_skcipher_ctx(tfm)),
			decrypting, req->iv, req->dst, req->src, req->cryptlen,
			weft_yields(&req->base, req->cryptlen));
}

static int xts_encrypt(struct skcipher_request *req)
{
	return xts_request(req, false);
}

static int xts_decrypt(struct skcipher_request *req)
{
	return xts_request(req, true);
}

const union weft_alg weft_xts_alg = {
	.skcipher = {
		.base.cra_blocksize = WEFT_AES_BLOCK_SIZE,
		.base.cra_ctxsize = WEFT_ALIGNED_CTX_SIZE(struct weft_aes_xts_key),
		.min_keysize = 2 * WEFT_AES_128_KEY_SIZE,
		.max_keysize = 2 * WEFT_AES_256_KEY_SIZE,
		.ivsize = WEFT_AES_BLOCK_SIZE,
		.setkey = xts_setkey,
		.encrypt = xts_encrypt,
		.decrypt = xts_decrypt,
	},
};

int weft_aes_xts_setkey(struct weft_aes_xts_key *key, const u8 *bytes,
			size_t len)
{
	if (weft_overlap(key, sizeof(*key), bytes, len))
		return -EINVAL;
	return set_key(weft_best_tier(XTS), key, bytes, len);
}
EXPORT_SYMBOL_GPL(weft_aes_xts_setkey);

static int check_arguments(size_t len, size_t tweak_len,
			   const struct weft_aes_xts_key *key)
{
	if (len < WEFT_AES_BLOCK_SIZE || tweak_len != WEFT_AES_BLOCK_SIZE)
		return -EINVAL;
	return weft_aes_is_set(&key->tweak) ? 0 : -ENOKEY;
}

static __always_inline int check_flat(const u8 *dst, const u8 *src, size_t len,
				      size_t tweak_len,
				      const struct weft_aes_xts_key *key)
{
	if (!weft_can_crypt(dst, len, src, len, key, sizeof(*key)))
		return -EINVAL;
	return check_arguments(len, tweak_len, key);
}

static int crypt_exported_sg(bool decrypting, struct scatterlist *dst,
			     struct scatterlist *src, size_t len,
			     const u8 *tweak, size_t tweak_len,
			     const struct weft_aes_xts_key *key)
{
	int err = check_arguments(len, tweak_len, key);

	if (err)
		return err;
	if (!weft_sg_can_crypt(dst, len, src, len, key, sizeof(*key)))
		return -EINVAL;
	return crypt_sg(weft_best_tier(XTS), key, decrypting, tweak, dst, src,
			len, false);
}

int weft_aes_xts_encrypt(u8 *dst, const u8 *src, size_t len, const u8 *tweak,
			 size_t tweak_len, const struct weft_aes_xts_key *key)
{
	int err = check_flat(dst, src, len, tweak_len, key);

	if (!err)
		weft_xts_encrypt(weft_best_tier(XTS), key, tweak, dst, src,
				 len);
	return err;
}
EXPORT_SYMBOL_GPL(weft_aes_xts_encrypt);

int weft_aes_xts_decrypt(u8 *dst, const u8 *src, size_t len, const u8 *tweak,
			 size_t tweak_len, const struct weft_aes_xts_key *key)
{
	int err = check_flat(dst, src, len, tweak_len, key);

	if (!err)
		weft_xts_decrypt(weft_best_tier(XTS), key, tweak, dst, src,
				 len);
	return err;
}
EXPORT_SYMBOL_GPL(weft_aes_xts_decrypt);

int weft_aes_xts_encrypt_sg(struct scatterlist *dst, struct scatterlist *src,
			    size_t len, const u8 *tweak, size_t tweak_len,
			    const struct weft_aes_xts_key *key)
{
	return crypt_exported_sg(false, dst, src, len, tweak, tweak_len, key);
}
EXPORT_SYMBOL_GPL(weft_aes_xts_encrypt_sg);

int weft_aes_xts_decrypt_sg(struct scatterlist *dst, struct scatterlist *src,
			    size_t len, const u8 *tweak, size_t tweak_len,
			    const struct weft_aes_xts_key *key)
{
	return crypt_exported_sg(true, dst, src, len, tweak, tweak_len, key);
}
EXPORT_SYMBOL_GPL(weft_aes_xts_decrypt_sg);
