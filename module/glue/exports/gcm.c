// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/aes-gcm.h> */
#include "gcm/gcm.h"

#include "overlap.h"
#include "policy/selection.h"
#include "protocol-platform.h"

/* SP 800-38D, 5.2.1.2. */
static bool is_tag_size(size_t len)
{
	return len == 4 || len == 8 ||
	       (len >= 12 && len <= WEFT_AES_GCM_TAG_SIZE);
}

int weft_aes_gcm_setkey(struct weft_aes_gcm_key *key, const u8 *bytes,
			size_t len, size_t tag_len)
{
	if (!weft_aes_key_size_is_valid(len) || !is_tag_size(tag_len) ||
	    weft_overlap(key, sizeof(*key), bytes, len))
		return -EINVAL;
	weft_gcm_expand_key(weft_best_tier(GCM), key, bytes, len);
	key->tag_len = tag_len;
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_gcm_setkey);

/* From the exported functions' common arguments, which it checks. */
static __always_inline int set_params(struct weft_gcm_params *params,
				      bool opening, size_t src_len,
				      const u8 *ad, size_t ad_len,
				      const u8 *nonce, size_t nonce_len,
				      const struct weft_aes_gcm_key *key)
{
	size_t src_tag_len = opening ? key->tag_len : 0;

	if (nonce_len != WEFT_AES_GCM_NONCE_SIZE || src_len < src_tag_len ||
	    src_len - src_tag_len > WEFT_AES_GCM_MAX_LEN ||
	    weft_wraps(ad, ad_len))
		return -EINVAL;

	*params = (struct weft_gcm_params){
		.tier = weft_best_tier(GCM),
		.key = key,
		.nonce = nonce,
		.ad_len = ad_len,
		.len = src_len - src_tag_len,
		.tag_len = key->tag_len,
	};
	return weft_aes_is_set(&key->cipher) ? 0 : -ENOKEY;
}

static __always_inline size_t dst_size(const struct weft_gcm_params *params,
				       bool opening)
{
	return params->len + (opening ? 0 : params->tag_len);
}

static __always_inline int crypt_flat(bool opening, u8 *dst, const u8 *src,
				      size_t src_len, const u8 *ad,
				      size_t ad_len, const u8 *nonce,
				      size_t nonce_len,
				      const struct weft_aes_gcm_key *key)
{
	struct weft_gcm_params params __no_auto_init;
	int err = set_params(&params, opening, src_len, ad, ad_len, nonce,
			     nonce_len, key);

	if (err)
		return err;
	if (!weft_can_crypt(dst, dst_size(&params, opening), src, src_len, key,
			    sizeof(*key)))
		return -EINVAL;

	if (opening)
		return weft_gcm_open(&params, dst, src, ad, src + params.len);
	weft_gcm_seal(&params, dst, src, ad, dst + params.len);
	return 0;
}

int weft_aes_gcm_seal(u8 *dst, const u8 *src, size_t src_len, const u8 *ad,
		      size_t ad_len, const u8 *nonce, size_t nonce_len,
		      const struct weft_aes_gcm_key *key)
{
	return crypt_flat(false, dst, src, src_len, ad, ad_len, nonce,
			  nonce_len, key);
}
EXPORT_SYMBOL_GPL(weft_aes_gcm_seal);

int weft_aes_gcm_open(u8 *dst, const u8 *src, size_t src_len, const u8 *ad,
		      size_t ad_len, const u8 *nonce, size_t nonce_len,
		      const struct weft_aes_gcm_key *key)
{
	return crypt_flat(true, dst, src, src_len, ad, ad_len, nonce, nonce_len,
			  key);
}
EXPORT_SYMBOL_GPL(weft_aes_gcm_open);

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

#ifdef __KERNEL__
#include "scatter/gcm.h"
#include "scatter/sg-overlap.h"

static __always_inline int crypt_sg(bool opening, struct scatterlist *dst,
				    struct scatterlist *src, size_t src_len,
				    const u8 *ad, size_t ad_len,
				    const u8 *nonce, size_t nonce_len,
				    const struct weft_aes_gcm_key *key)
{
	struct weft_gcm_params params __no_auto_init;
	struct weft_aead_message msg = { .dst = dst,
					 .src = src,
					 .tag_len = key->tag_len,
					 .ad_len = ad_len,
					 .ad = ad,
					 .opening = opening };
	int err = set_params(&params, opening, src_len, ad, ad_len, nonce,
			     nonce_len, key);

	if (err)
		return err;
	if (!weft_sg_can_crypt(dst, dst_size(&params, opening), src, src_len,
			       key, sizeof(*key)))
		return -EINVAL;

	msg.len = params.len;
	return weft_gcm_crypt_sg(&params, &msg);
}

int weft_aes_gcm_seal_sg(struct scatterlist *dst, struct scatterlist *src,
			 size_t src_len, const u8 *ad, size_t ad_len,
			 const u8 *nonce, size_t nonce_len,
			 const struct weft_aes_gcm_key *key)
{
	return crypt_sg(false, dst, src, src_len, ad, ad_len, nonce, nonce_len,
			key);
}
EXPORT_SYMBOL_GPL(weft_aes_gcm_seal_sg);

int weft_aes_gcm_open_sg(struct scatterlist *dst, struct scatterlist *src,
			 size_t src_len, const u8 *ad, size_t ad_len,
			 const u8 *nonce, size_t nonce_len,
			 const struct weft_aes_gcm_key *key)
{
	return crypt_sg(true, dst, src, src_len, ad, ad_len, nonce, nonce_len,
			key);
}
EXPORT_SYMBOL_GPL(weft_aes_gcm_open_sg);
#endif
