// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The ChaCha mode as skciphers, and as <weft/chacha.h>. */
#include "chacha/chacha.h"

#include <linux/export.h>

#include "driver.h"
#include "policy/selection.h"
#include "sg-overlap.h"
#include "yield.h"

/* Not inlined, so that the direct path does not carry this frame too. */
static noinline int
crypt_scattered(enum weft_tier tier, enum weft_chacha_variant variant,
		const u8 *key, const u8 *iv, struct scatterlist *dst,
		struct scatterlist *src, size_t len, bool yields)
{
	struct weft_chacha_stream stream __no_auto_init;
	struct weft_simd *yielding = yields ? &stream.simd : NULL;
	struct weft_walk to = { dst }, from = { src };

	if (!weft_sg_holds(dst, len) || !weft_sg_holds(src, len))
		return -EINVAL;

	weft_chacha_stream_start(&stream, tier, variant, key, iv, len);
	while (len) {
		size_t span = weft_walk_both_span(&to, &from,
						  weft_stride(yielding, len));
		u8 *out = weft_walk_take(&to, span);

		weft_chacha_stream_update(&stream, out,
					  weft_walk_take(&from, span), span);
		weft_wrote(out, span);
		len -= span;
	}
	weft_chacha_stream_finish(&stream);
	return 0;
}

static __always_inline int
crypt_sg(enum weft_tier tier, enum weft_chacha_variant variant, const u8 *key,
	 const u8 *iv, struct scatterlist *dst, struct scatterlist *src,
	 size_t len, bool yields)
{
	if (yields || !weft_sg_is_flat(dst, len) || !weft_sg_is_flat(src, len))
		return crypt_scattered(tier, variant, key, iv, dst, src, len,
				       yields);

	weft_chacha_crypt(tier, variant, key, iv, sg_virt(dst), sg_virt(src),
			  len);
	weft_wrote(sg_virt(dst), len);
	return 0;
}

static int chacha_setkey(struct crypto_skcipher *tfm, const u8 *key,
			 unsigned int len)
{
	/* The crypto API has checked len against the sizes below. */
	memcpy(crypto_skcipher_ctx(tfm), key, WEFT_CHACHA_KEY_SIZE);
	return 0;
}

static int chacha_request(struct skcipher_request *req)
{
	struct crypto_skcipher *tfm = crypto_skcipher_reqtfm(req);
	const struct weft_driver *driver = weft_serve(crypto_skcipher_alg(tfm));

	return crypt_sg(driver->tier, driver->variant, crypto_skcipher_ctx(tfm),
			req->iv, req->dst, req->src, req->cryptlen,
			weft_yields(&req->base, req->cryptlen));
}

#define CHACHA_SKCIPHER(iv_size)                                              \
	{                                                                     \
		.base.cra_blocksize = 1,                                      \
		.base.cra_ctxsize = WEFT_CHACHA_KEY_SIZE,                     \
		.min_keysize = WEFT_CHACHA_KEY_SIZE,                          \
		.max_keysize = WEFT_CHACHA_KEY_SIZE, .ivsize = iv_size,       \
		.chunksize = WEFT_CHACHA_BLOCK_SIZE, .setkey = chacha_setkey, \
		.encrypt = chacha_request, .decrypt = chacha_request,         \
	}

const union weft_alg weft_chacha20_alg = {
	.skcipher = CHACHA_SKCIPHER(WEFT_CHACHA_IV_SIZE),
};

const union weft_alg weft_xchacha_alg = {
	.skcipher = CHACHA_SKCIPHER(WEFT_XCHACHA_IV_SIZE),
};

static bool sizes_are_valid(enum weft_chacha_variant variant, size_t iv_len,
			    size_t key_len)
{
	if (key_len != WEFT_CHACHA_KEY_SIZE)
		return false;
	if (variant == WEFT_XCHACHA20 || variant == WEFT_XCHACHA12)
		return iv_len == WEFT_XCHACHA_IV_SIZE;
	return variant == WEFT_CHACHA20 && iv_len == WEFT_CHACHA_IV_SIZE;
}

int weft_chacha(enum weft_chacha_variant variant, u8 *dst, const u8 *src,
		size_t len, const u8 *iv, size_t iv_len, const u8 *key,
		size_t key_len)
{
	if (!sizes_are_valid(variant, iv_len, key_len) ||
	    !weft_can_crypt(dst, len, src, len, key, key_len))
		return -EINVAL;
	weft_chacha_crypt(weft_best_tier(CHACHA), variant, key, iv, dst, src,
			  len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_chacha);

int weft_chacha_sg(enum weft_chacha_variant variant, struct scatterlist *dst,
		   struct scatterlist *src, size_t len, const u8 *iv,
		   size_t iv_len, const u8 *key, size_t key_len)
{
	if (!sizes_are_valid(variant, iv_len, key_len) ||
	    !weft_sg_can_crypt(dst, len, src, len, key, key_len))
		return -EINVAL;
	return crypt_sg(weft_best_tier(CHACHA), variant, key, iv, dst, src, len,
			false);
}
EXPORT_SYMBOL_GPL(weft_chacha_sg);
