// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/aes-ccm.h> */
#include "aes/ccm.h"

#include "overlap.h"
#include "policy/selection.h"
#include "protocol-platform.h"

int weft_aes_ccm_setkey(struct weft_aes_ccm_key *key, const u8 *bytes,
			size_t len, size_t tag_len)
{
	if (!weft_aes_key_size_is_valid(len) ||
	    !weft_ccm_tag_size_is_valid(tag_len) ||
	    weft_overlap(key, sizeof(*key), bytes, len))
		return -EINVAL;
	weft_aes_expand_key(weft_best_tier(CCM), &key->cipher, NULL, bytes,
			    len);
	key->tag_len = tag_len;
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_ccm_setkey);

/* From the exported functions' common arguments, which it checks. */
static __always_inline int set_params(struct weft_ccm_params *params,
				      bool opening, size_t src_len,
				      const u8 *ad, size_t ad_len,
				      const u8 *nonce, size_t nonce_len,
				      const struct weft_aes_ccm_key *key)
{
	size_t src_tag_len = opening ? key->tag_len : 0;

	if (!weft_ccm_nonce_size_is_valid(nonce_len) || src_len < src_tag_len ||
	    src_len - src_tag_len > weft_ccm_max_len(nonce_len) ||
	    ad_len > WEFT_AES_CCM_MAX_LEN || weft_wraps(ad, ad_len))
		return -EINVAL;

	*params = (struct weft_ccm_params){
		.tier = weft_best_tier(CCM),
		.forward = &key->cipher,
		.nonce = nonce,
		.nonce_len = nonce_len,
		.ad_len = ad_len,
		.len = src_len - src_tag_len,
		.tag_len = key->tag_len,
	};
	return weft_aes_is_set(&key->cipher) ? 0 : -ENOKEY;
}

static __always_inline size_t dst_size(const struct weft_ccm_params *params,
				       bool opening)
{
	return params->len + (opening ? 0 : params->tag_len);
}

static __always_inline int crypt_flat(bool opening, u8 *dst, const u8 *src,
				      size_t src_len, const u8 *ad,
				      size_t ad_len, const u8 *nonce,
				      size_t nonce_len,
				      const struct weft_aes_ccm_key *key)
{
	struct weft_ccm_params params __no_auto_init;
	int err = set_params(&params, opening, src_len, ad, ad_len, nonce,
			     nonce_len, key);

	if (err)
		return err;
	if (!weft_can_crypt(dst, dst_size(&params, opening), src, src_len, key,
			    sizeof(*key)))
		return -EINVAL;

	if (opening)
		return weft_ccm_open(&params, dst, src, ad, src + params.len);
	weft_ccm_seal(&params, dst, src, ad, dst + params.len);
	return 0;
}

int weft_aes_ccm_seal(u8 *dst, const u8 *src, size_t src_len, const u8 *ad,
		      size_t ad_len, const u8 *nonce, size_t nonce_len,
		      const struct weft_aes_ccm_key *key)
{
	return crypt_flat(false, dst, src, src_len, ad, ad_len, nonce,
			  nonce_len, key);
}
EXPORT_SYMBOL_GPL(weft_aes_ccm_seal);

int weft_aes_ccm_open(u8 *dst, const u8 *src, size_t src_len, const u8 *ad,
		      size_t ad_len, const u8 *nonce, size_t nonce_len,
		      const struct weft_aes_ccm_key *key)
{
	return crypt_flat(true, dst, src, src_len, ad, ad_len, nonce, nonce_len,
			  key);
}
EXPORT_SYMBOL_GPL(weft_aes_ccm_open);

#ifdef __KERNEL__
#include "scatter/ccm.h"
#include "scatter/sg-overlap.h"

static __always_inline int crypt_sg(bool opening, struct scatterlist *dst,
				    struct scatterlist *src, size_t src_len,
				    const u8 *ad, size_t ad_len,
				    const u8 *nonce, size_t nonce_len,
				    const struct weft_aes_ccm_key *key)
{
	struct weft_ccm_params params __no_auto_init;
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
	return weft_ccm_crypt_sg(&params, &msg);
}

int weft_aes_ccm_seal_sg(struct scatterlist *dst, struct scatterlist *src,
			 size_t src_len, const u8 *ad, size_t ad_len,
			 const u8 *nonce, size_t nonce_len,
			 const struct weft_aes_ccm_key *key)
{
	return crypt_sg(false, dst, src, src_len, ad, ad_len, nonce, nonce_len,
			key);
}
EXPORT_SYMBOL_GPL(weft_aes_ccm_seal_sg);

int weft_aes_ccm_open_sg(struct scatterlist *dst, struct scatterlist *src,
			 size_t src_len, const u8 *ad, size_t ad_len,
			 const u8 *nonce, size_t nonce_len,
			 const struct weft_aes_ccm_key *key)
{
	return crypt_sg(true, dst, src, src_len, ad, ad_len, nonce, nonce_len,
			key);
}
EXPORT_SYMBOL_GPL(weft_aes_ccm_open_sg);
#endif
