// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/chacha20poly1305.h> */
#include "chachapoly/chachapoly.h"

#include "overlap.h"
#include "policy/selection.h"
#include "protocol-platform.h"

#define KEY_SIZE WEFT_CHACHA20POLY1305_KEY_SIZE
#define NONCE_SIZE WEFT_CHACHA20POLY1305_NONCE_SIZE
#define TAG_SIZE WEFT_CHACHA20POLY1305_TAG_SIZE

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
	weft_chachapoly_seal(&params, dst, src, ad);
	return 0;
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
	return weft_chachapoly_open(&params, dst, src, ad);
}
EXPORT_SYMBOL_GPL(weft_chacha20poly1305_open);

#ifdef __KERNEL__
#include "scatter/chachapoly.h"
#include "scatter/sg-overlap.h"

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

	return weft_chachapoly_crypt_sg(params, &msg);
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
#endif
