// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES-GCM as AEADs, and as <weft/aes-gcm.h>. */
#include "gcm/gcm.h"

#include <crypto/gcm.h>
#include <linux/export.h>

#include "aead-message.h"
#include "aes-key.h"
#include "block-walk.h"
#include "driver.h"
#include "policy/selection.h"
#include "sg-overlap.h"

static __always_inline struct weft_gcm_params
params_of(enum weft_tier tier, const struct weft_aes_gcm_key *key,
	  const struct weft_aead_message *msg)
{
	return (struct weft_gcm_params){
		.tier = tier,
		.key = key,
		.nonce = msg->nonce,
		.ad_len = msg->ad_len,
		.len = msg->len,
		.tag_len = msg->tag_len,
		.keep_unverified = msg->keep_unverified,
	};
}

static __always_inline int crypt_flat(enum weft_tier tier,
				      const struct weft_aes_gcm_key *key,
				      const struct weft_aead_message *msg,
				      u8 *dst, const u8 *src, const u8 *ad)
{
	struct weft_gcm_params params = params_of(tier, key, msg);

	if (msg->opening)
		return weft_gcm_open(&params, dst, src, ad);
	weft_gcm_seal(&params, dst, src, ad);
	return 0;
}

static void absorb_ad(struct weft_gcm_stream *stream,
		      const struct weft_aead_message *msg)
{
	struct weft_block_walk walk = { .from = { msg->src },
					.left = msg->ad_len,
					.yielding = msg->yields ?
							    &stream->simd :
							    NULL };

	if (!msg->ad_in_src)
		weft_gcm_stream_ad(stream, msg->ad, msg->ad_len);
	else
		while (weft_block_walk_next(&walk))
			weft_gcm_stream_ad(stream, walk.piece.src,
					   walk.piece.len);
}

static noinline int crypt_scattered(enum weft_tier tier,
				    const struct weft_aes_gcm_key *key,
				    const struct weft_aead_message *msg)
{
	struct weft_gcm_params params = params_of(tier, key, msg);
	struct weft_walk payload = { msg->dst, msg->offset };
	struct weft_gcm_stream stream __no_auto_init;
	struct weft_block_walk walk = {
		.to = payload,
		.from = { msg->src, msg->offset },
		.left = msg->len,
		.yielding = msg->yields ? &stream.simd : NULL,
	};
	u8 tag[WEFT_AES_GCM_TAG_SIZE];
	int err;

	if (!weft_aead_fits(msg))
		return -EINVAL;

	weft_gcm_stream_start(&stream, &params, msg->opening);
	absorb_ad(&stream, msg);
	while (weft_block_walk_next(&walk))
		weft_gcm_stream_update(&stream, walk.piece.dst, walk.piece.src,
				       walk.piece.len);

	if (!msg->opening) {
		weft_gcm_stream_tag(&stream, tag);
		weft_walk_write(&walk.to, tag, msg->tag_len);
		return 0;
	}

	weft_walk_read(&walk.from, tag, msg->tag_len);
	err = weft_gcm_stream_verify(&stream, tag);
	if (err && !msg->keep_unverified)
		weft_walk_write(&payload, NULL, msg->len);
	return err;
}

static __always_inline int crypt_sg(enum weft_tier tier,
				    const struct weft_aes_gcm_key *key,
				    const struct weft_aead_message *msg)
{
	int err;

	if (!weft_aead_is_flat(msg))
		return crypt_scattered(tier, key, msg);

	err = crypt_flat(tier, key, msg, sg_virt(msg->dst) + msg->offset,
			 sg_virt(msg->src) + msg->offset,
			 weft_aead_flat_ad(msg));
	weft_wrote(sg_virt(msg->dst), weft_aead_dst_size(msg));
	return err;
}

struct gcm_ctx {
	struct weft_aes_gcm_key key;
	u8 salt[WEFT_ESP_SALT_SIZE];
};

static int gcm_setkey(struct crypto_aead *tfm, const u8 *key, unsigned int len)
{
	struct gcm_ctx *ctx = weft_aligned_ctx(crypto_aead_ctx(tfm));
	/* The salt is what the IV lacks of a nonce. */
	size_t salt_len = WEFT_AEAD_NONCE_SIZE - crypto_aead_ivsize(tfm);
	size_t key_len = len - salt_len;

	if (!weft_aes_key_size_is_valid(key_len))
		return -EINVAL;
	weft_gcm_expand_key(weft_driver_of(crypto_aead_alg(tfm))->tier,
			    &ctx->key, key, key_len);
	memcpy(ctx->salt, key + key_len, salt_len);
	return 0;
}

static int gcm_setauthsize(struct crypto_aead *tfm, unsigned int size)
{
	if (crypto_aead_ivsize(tfm) == WEFT_ESP_IV_SIZE)
		return crypto_rfc4106_check_authsize(size);
	return crypto_gcm_check_authsize(size);
}

static __always_inline int gcm_request(struct aead_request *req, bool opening)
{
	struct crypto_aead *tfm = crypto_aead_reqtfm(req);
	const struct gcm_ctx *ctx = weft_aligned_ctx(crypto_aead_ctx(tfm));
	enum weft_tier tier = weft_serve(crypto_aead_alg(tfm))->tier;
	struct weft_aead_message msg;
	u8 nonce[WEFT_AEAD_NONCE_SIZE];
	int err;

	if (crypto_aead_ivsize(tfm) == WEFT_ESP_IV_SIZE &&
	    crypto_ipsec_check_assoclen(req->assoclen))
		return -EINVAL;
	err = weft_aead_read_request(&msg, req, opening, ctx->salt, nonce) ?:
		      crypt_sg(tier, &ctx->key, &msg);
	memzero_explicit(nonce, WEFT_ESP_SALT_SIZE);
	return err;
}

static int gcm_encrypt(struct aead_request *req)
{
	return gcm_request(req, false);
}

static int gcm_decrypt(struct aead_request *req)
{
	return gcm_request(req, true);
}

#define GCM_AEAD(iv_size)                                                  \
	{                                                                  \
		.base.cra_blocksize = 1,                                   \
		.base.cra_ctxsize = WEFT_ALIGNED_CTX_SIZE(struct gcm_ctx), \
		.ivsize = iv_size, .maxauthsize = WEFT_AES_GCM_TAG_SIZE,   \
		.chunksize = WEFT_AES_BLOCK_SIZE, .setkey = gcm_setkey,    \
		.setauthsize = gcm_setauthsize, .encrypt = gcm_encrypt,    \
		.decrypt = gcm_decrypt,                                    \
	}

const union weft_alg weft_gcm_alg = {
	.aead = GCM_AEAD(WEFT_AES_GCM_NONCE_SIZE),
};

const union weft_alg weft_rfc4106_alg = {
	.aead = GCM_AEAD(WEFT_ESP_IV_SIZE),
};

int weft_aes_gcm_setkey(struct weft_aes_gcm_key *key, const u8 *bytes,
			size_t len, size_t tag_len)
{
	/* The kernel's check takes only an unsigned int. */
	if (!weft_aes_key_size_is_valid(len) ||
	    tag_len > WEFT_AES_GCM_TAG_SIZE ||
	    crypto_gcm_check_authsize(tag_len) ||
	    weft_overlap(key, sizeof(*key), bytes, len))
		return -EINVAL;
	weft_gcm_expand_key(weft_best_tier(GCM), key, bytes, len);
	key->tag_len = tag_len;
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_gcm_setkey);

/* From the exported functions' common arguments, which it checks. */
static __always_inline int set_lengths(struct weft_aead_message *msg,
				       size_t src_len, size_t nonce_len,
				       const struct weft_aes_gcm_key *key)
{
	size_t src_tag_len = msg->opening ? key->tag_len : 0;

	if (nonce_len != WEFT_AES_GCM_NONCE_SIZE || src_len < src_tag_len ||
	    src_len - src_tag_len > WEFT_AES_GCM_MAX_LEN ||
	    weft_wraps(msg->ad, msg->ad_len))
		return -EINVAL;
	msg->len = src_len - src_tag_len;
	msg->tag_len = key->tag_len;
	return weft_aes_is_set(&key->cipher) ? 0 : -ENOKEY;
}

/*
 * The mode reads the nonce throughout, and the caller's may lie in the output.
 * So the next two use a copy, and wipe it: in TLS and QUIC it comes from the key.
 */
static __always_inline int crypt_exported(bool opening, u8 *dst, const u8 *src,
					  size_t src_len, const u8 *ad,
					  size_t ad_len, const u8 *nonce,
					  size_t nonce_len,
					  const struct weft_aes_gcm_key *key)
{
	u8 copy[WEFT_AES_GCM_NONCE_SIZE] __no_auto_init;
	struct weft_aead_message msg = {
		.ad_len = ad_len, .ad = ad, .nonce = copy, .opening = opening
	};
	int err = set_lengths(&msg, src_len, nonce_len, key);

	if (err)
		return err;
	if (!weft_can_crypt(dst, weft_aead_dst_size(&msg), src, src_len, key,
			    sizeof(*key)))
		return -EINVAL;

	memcpy(copy, nonce, sizeof(copy));
	err = crypt_flat(weft_best_tier(GCM), key, &msg, dst, src, ad);
	memzero_explicit(copy, sizeof(copy));
	return err;
}

static __always_inline int
crypt_exported_sg(bool opening, struct scatterlist *dst,
		  struct scatterlist *src, size_t src_len, const u8 *ad,
		  size_t ad_len, const u8 *nonce, size_t nonce_len,
		  const struct weft_aes_gcm_key *key)
{
	u8 copy[WEFT_AES_GCM_NONCE_SIZE] __no_auto_init;
	struct weft_aead_message msg = { .dst = dst,
					 .src = src,
					 .ad_len = ad_len,
					 .ad = ad,
					 .nonce = copy,
					 .opening = opening };
	int err = set_lengths(&msg, src_len, nonce_len, key);

	if (err)
		return err;
	if (!weft_sg_can_crypt(dst, weft_aead_dst_size(&msg), src, src_len, key,
			       sizeof(*key)))
		return -EINVAL;

	memcpy(copy, nonce, sizeof(copy));
	err = crypt_sg(weft_best_tier(GCM), key, &msg);
	memzero_explicit(copy, sizeof(copy));
	return err;
}

int weft_aes_gcm_seal(u8 *dst, const u8 *src, size_t src_len, const u8 *ad,
		      size_t ad_len, const u8 *nonce, size_t nonce_len,
		      const struct weft_aes_gcm_key *key)
{
	return crypt_exported(false, dst, src, src_len, ad, ad_len, nonce,
			      nonce_len, key);
}
EXPORT_SYMBOL_GPL(weft_aes_gcm_seal);

int weft_aes_gcm_open(u8 *dst, const u8 *src, size_t src_len, const u8 *ad,
		      size_t ad_len, const u8 *nonce, size_t nonce_len,
		      const struct weft_aes_gcm_key *key)
{
	return crypt_exported(true, dst, src, src_len, ad, ad_len, nonce,
			      nonce_len, key);
}
EXPORT_SYMBOL_GPL(weft_aes_gcm_open);

int weft_aes_gcm_seal_sg(struct scatterlist *dst, struct scatterlist *src,
			 size_t src_len, const u8 *ad, size_t ad_len,
			 const u8 *nonce, size_t nonce_len,
			 const struct weft_aes_gcm_key *key)
{
	return crypt_exported_sg(false, dst, src, src_len, ad, ad_len, nonce,
				 nonce_len, key);
}
EXPORT_SYMBOL_GPL(weft_aes_gcm_seal_sg);

int weft_aes_gcm_open_sg(struct scatterlist *dst, struct scatterlist *src,
			 size_t src_len, const u8 *ad, size_t ad_len,
			 const u8 *nonce, size_t nonce_len,
			 const struct weft_aes_gcm_key *key)
{
	return crypt_exported_sg(true, dst, src, src_len, ad, ad_len, nonce,
				 nonce_len, key);
}
EXPORT_SYMBOL_GPL(weft_aes_gcm_open_sg);

/* The stream takes whole blocks until the end, so the seam goes through one. */
static void absorb_joined(struct weft_gcm_stream *stream, const u8 *prefix,
			  size_t prefix_len, const u8 *data, size_t len)
{
	size_t rest = prefix_len % WEFT_AES_BLOCK_SIZE;
	u8 seam[WEFT_AES_BLOCK_SIZE];
	size_t taken = 0;

	weft_gcm_stream_ad(stream, prefix, prefix_len - rest);
	if (rest) {
		taken = min(len, sizeof(seam) - rest);
		memcpy(seam, prefix + prefix_len - rest, rest);
		memcpy(seam + rest, data, taken);
		weft_gcm_stream_ad(stream, seam, rest + taken);
		memzero_explicit(seam, sizeof(seam));
	}
	weft_gcm_stream_ad(stream, data + taken, len - taken);
}

int weft_aes_gmac(u8 *tag, size_t tag_len, const u8 *prefix, size_t prefix_len,
		  const u8 *data, size_t len, const u8 *nonce, size_t nonce_len,
		  const struct weft_aes_gcm_key *key)
{
	struct weft_gcm_stream stream __no_auto_init;
	const struct weft_gcm_params params = {
		.tier = weft_best_tier(GCM),
		.key = key,
		.nonce = nonce,
		.ad_len = prefix_len + len,
		.tag_len = tag_len,
	};

	if (!weft_aes_is_set(&key->cipher))
		return -ENOKEY;
	if (tag_len != key->tag_len || nonce_len != WEFT_AES_GCM_NONCE_SIZE ||
	    weft_wraps(prefix, prefix_len) || weft_wraps(data, len))
		return -EINVAL;

	weft_gcm_stream_start(&stream, &params, false);
	absorb_joined(&stream, prefix, prefix_len, data, len);
	weft_gcm_stream_tag(&stream, tag);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_gmac);
