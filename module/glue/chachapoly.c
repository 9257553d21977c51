// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The ChaCha20-Poly1305 mode as AEADs, and as <weft/chacha20poly1305.h>. */
#include "chachapoly/chachapoly.h"

#include <linux/export.h>

#include "aead-message.h"
#include "driver.h"
#include "policy/selection.h"
#include "sg-overlap.h"

#define KEY_SIZE WEFT_CHACHA20POLY1305_KEY_SIZE
#define NONCE_SIZE WEFT_CHACHA20POLY1305_NONCE_SIZE
#define TAG_SIZE WEFT_CHACHA20POLY1305_TAG_SIZE

static int crypt_flat(const struct weft_chachapoly_params *params, bool opening,
		      u8 *dst, const u8 *src, const u8 *ad)
{
	if (opening)
		return weft_chachapoly_open(params, dst, src, ad);
	weft_chachapoly_seal(params, dst, src, ad);
	return 0;
}

static void absorb_ad(struct weft_chachapoly_stream *stream,
		      const struct weft_aead_message *msg,
		      struct weft_simd *yielding)
{
	struct weft_walk from = { msg->src };
	size_t len = msg->ad_len;

	if (!msg->ad_in_src) {
		weft_chachapoly_stream_ad(stream, msg->ad, len);
		return;
	}

	while (len) {
		size_t span = weft_walk_span(&from, weft_stride(yielding, len));

		weft_chachapoly_stream_ad(stream, weft_walk_take(&from, span),
					  span);
		len -= span;
	}
}

/* Not inlined, so that the direct path does not carry this frame too. */
static noinline int crypt_scattered(const struct weft_chachapoly_params *params,
				    const struct weft_aead_message *msg)
{
	struct weft_chachapoly_stream stream __no_auto_init;
	struct weft_simd *yielding = msg->yields ? &stream.simd : NULL;
	struct weft_walk to = { msg->dst, msg->offset };
	struct weft_walk from = { msg->src, msg->offset };
	struct weft_walk payload = to;
	u8 tag[TAG_SIZE];
	int err;

	if (!weft_aead_fits(msg))
		return -EINVAL;

	weft_chachapoly_stream_start(&stream, params, msg->opening);
	absorb_ad(&stream, msg, yielding);
	for (size_t len = msg->len; len;) {
		size_t span = weft_walk_both_span(&to, &from,
						  weft_stride(yielding, len));
		u8 *out = weft_walk_take(&to, span);

		weft_chachapoly_stream_update(
			&stream, out, weft_walk_take(&from, span), span);
		weft_wrote(out, span);
		len -= span;
	}

	if (!msg->opening) {
		weft_chachapoly_stream_tag(&stream, tag);
		weft_walk_write(&to, tag, TAG_SIZE);
		return 0;
	}

	weft_walk_read(&from, tag, TAG_SIZE);
	err = weft_chachapoly_stream_verify(&stream, tag);
	if (err && !msg->keep_unverified)
		weft_walk_write(&payload, NULL, msg->len);
	return err;
}

static __always_inline int crypt_sg(const struct weft_chachapoly_params *params,
				    const struct weft_aead_message *msg)
{
	int err;

	if (!weft_aead_is_flat(msg))
		return crypt_scattered(params, msg);

	err = crypt_flat(params, msg->opening, sg_virt(msg->dst) + msg->offset,
			 sg_virt(msg->src) + msg->offset,
			 weft_aead_flat_ad(msg));
	weft_wrote(sg_virt(msg->dst), weft_aead_dst_size(msg));
	return err;
}

struct aead_key {
	u8 key[KEY_SIZE];
	u8 salt[WEFT_ESP_SALT_SIZE];
};

static int chachapoly_setkey(struct crypto_aead *tfm, const u8 *key,
			     unsigned int len)
{
	/* The salt is what the IV lacks of a nonce. */
	if (len != KEY_SIZE + NONCE_SIZE - crypto_aead_ivsize(tfm))
		return -EINVAL;
	memcpy(crypto_aead_ctx(tfm), key, len);
	return 0;
}

static int chachapoly_setauthsize(struct crypto_aead *tfm, unsigned int size)
{
	return size == TAG_SIZE ? 0 : -EINVAL;
}

static __always_inline int chachapoly_request(struct aead_request *req,
					      bool opening)
{
	struct crypto_aead *tfm = crypto_aead_reqtfm(req);
	const struct aead_key *key = crypto_aead_ctx(tfm);
	struct weft_chachapoly_params params = {
		.tier = weft_serve(crypto_aead_alg(tfm))->tier,
		.variant = WEFT_CHACHA20POLY1305,
		.key = key->key,
	};
	struct weft_aead_message msg;
	u8 nonce[NONCE_SIZE];
	int err;

	if (weft_aead_read_request(&msg, req, opening, key->salt, nonce))
		return -EINVAL;
	params.nonce = msg.nonce;
	params.ad_len = msg.ad_len;
	params.len = msg.len;
	params.keep_unverified = msg.keep_unverified;
	err = crypt_sg(&params, &msg);
	memzero_explicit(nonce, WEFT_ESP_SALT_SIZE);
	return err;
}

static int chachapoly_encrypt(struct aead_request *req)
{
	return chachapoly_request(req, false);
}

static int chachapoly_decrypt(struct aead_request *req)
{
	return chachapoly_request(req, true);
}

#define CHACHAPOLY_AEAD(iv_size)                                              \
	{                                                                     \
		.base.cra_blocksize = 1,                                      \
		.base.cra_ctxsize = sizeof(struct aead_key),                  \
		.ivsize = iv_size, .maxauthsize = TAG_SIZE,                   \
		.chunksize = WEFT_CHACHA_BLOCK_SIZE,                          \
		.setkey = chachapoly_setkey,                                  \
		.setauthsize = chachapoly_setauthsize,                        \
		.encrypt = chachapoly_encrypt, .decrypt = chachapoly_decrypt, \
	}

const union weft_alg weft_rfc7539_alg = {
	.aead = CHACHAPOLY_AEAD(NONCE_SIZE),
};

const union weft_alg weft_rfc7539esp_alg = {
	.aead = CHACHAPOLY_AEAD(WEFT_ESP_IV_SIZE),
};

/* From the exported functions' common arguments. False if one is wrong. */
static __always_inline bool
set_params(struct weft_chachapoly_params *params,
	   enum weft_chacha20poly1305_variant variant, bool opening,
	   size_t src_len, const u8 *ad, size_t ad_len, const u8 *nonce,
	   size_t nonce_len, const u8 *key, size_t key_len)
{
	size_t tag_len = opening ? TAG_SIZE : 0;

	if (!(variant == WEFT_CHACHA20POLY1305 && nonce_len == NONCE_SIZE) &&
	    !(variant == WEFT_XCHACHA20POLY1305 &&
	      nonce_len == WEFT_XCHACHA20POLY1305_NONCE_SIZE))
		return false;
	if (key_len != KEY_SIZE || src_len < tag_len ||
	    src_len - tag_len > WEFT_CHACHA20POLY1305_MAX_LEN ||
	    weft_wraps(ad, ad_len))
		return false;

	*params = (struct weft_chachapoly_params){
		.tier = weft_best_tier(CHACHAPOLY),
		.variant = variant,
		.key = key,
		.nonce = nonce,
		.ad_len = ad_len,
		.len = src_len - tag_len,
	};
	return true;
}

int weft_chacha20poly1305_seal(enum weft_chacha20poly1305_variant variant,
			       u8 *dst, const u8 *src, size_t src_len,
			       const u8 *ad, size_t ad_len, const u8 *nonce,
			       size_t nonce_len, const u8 *key, size_t key_len)
{
	struct weft_chachapoly_params params __no_auto_init;

	if (!set_params(&params, variant, false, src_len, ad, ad_len, nonce,
			nonce_len, key, key_len) ||
	    !weft_can_crypt(dst, src_len + TAG_SIZE, src, src_len, key,
			    KEY_SIZE))
		return -EINVAL;
	return crypt_flat(&params, false, dst, src, ad);
}
EXPORT_SYMBOL_GPL(weft_chacha20poly1305_seal);

int weft_chacha20poly1305_open(enum weft_chacha20poly1305_variant variant,
			       u8 *dst, const u8 *src, size_t src_len,
			       const u8 *ad, size_t ad_len, const u8 *nonce,
			       size_t nonce_len, const u8 *key, size_t key_len)
{
	struct weft_chachapoly_params params __no_auto_init;

	if (!set_params(&params, variant, true, src_len, ad, ad_len, nonce,
			nonce_len, key, key_len) ||
	    !weft_can_crypt(dst, params.len, src, src_len, key, KEY_SIZE))
		return -EINVAL;
	return crypt_flat(&params, true, dst, src, ad);
}
EXPORT_SYMBOL_GPL(weft_chacha20poly1305_open);

/* The cipher needs nearly all of the stack, so these two have frames apart. */
static noinline bool can_crypt_sg(const struct weft_chachapoly_params *params,
				  bool opening, struct scatterlist *dst,
				  struct scatterlist *src)
{
	size_t len = params->len, sealed_len = len + TAG_SIZE;

	return weft_sg_can_crypt(dst, opening ? len : sealed_len, src,
				 opening ? sealed_len : len, params->key,
				 KEY_SIZE);
}

static noinline int
crypt_exported_sg(const struct weft_chachapoly_params *params, bool opening,
		  struct scatterlist *dst, struct scatterlist *src,
		  const u8 *ad)
{
	const struct weft_aead_message msg = {
		.dst = dst,
		.src = src,
		.len = params->len,
		.tag_len = TAG_SIZE,
		.ad_len = params->ad_len,
		.ad = ad,
		.opening = opening,
	};

	return crypt_sg(params, &msg);
}

int weft_chacha20poly1305_seal_sg(enum weft_chacha20poly1305_variant variant,
				  struct scatterlist *dst,
				  struct scatterlist *src, size_t src_len,
				  const u8 *ad, size_t ad_len, const u8 *nonce,
				  size_t nonce_len, const u8 *key,
				  size_t key_len)
{
	struct weft_chachapoly_params params __no_auto_init;

	if (!set_params(&params, variant, false, src_len, ad, ad_len, nonce,
			nonce_len, key, key_len) ||
	    !can_crypt_sg(&params, false, dst, src))
		return -EINVAL;
	return crypt_exported_sg(&params, false, dst, src, ad);
}
EXPORT_SYMBOL_GPL(weft_chacha20poly1305_seal_sg);

int weft_chacha20poly1305_open_sg(enum weft_chacha20poly1305_variant variant,
				  struct scatterlist *dst,
				  struct scatterlist *src, size_t src_len,
				  const u8 *ad, size_t ad_len, const u8 *nonce,
				  size_t nonce_len, const u8 *key,
				  size_t key_len)
{
	struct weft_chachapoly_params params __no_auto_init;

	if (!set_params(&params, variant, true, src_len, ad, ad_len, nonce,
			nonce_len, key, key_len) ||
	    !can_crypt_sg(&params, true, dst, src))
		return -EINVAL;
	return crypt_exported_sg(&params, true, dst, src, ad);
}
EXPORT_SYMBOL_GPL(weft_chacha20poly1305_open_sg);
