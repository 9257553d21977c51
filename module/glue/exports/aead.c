// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/aead.h>, over each AEAD's own exported functions. */
#include <weft/aead.h>

#include "overlap.h"
#include "protocol-platform.h"

#define TAG_SIZE WEFT_AEAD_MAX_TAG_SIZE

/* RFC 5116, section 5.3. */
#define CCM_NONCE_SIZE 12

static const struct sizes {
	u8 key, nonce;
} aeads[] = {
	[WEFT_AEAD_AES_128_GCM] = { WEFT_AES_128_KEY_SIZE,
				    WEFT_AES_GCM_NONCE_SIZE },
	[WEFT_AEAD_AES_192_GCM] = { WEFT_AES_192_KEY_SIZE,
				    WEFT_AES_GCM_NONCE_SIZE },
	[WEFT_AEAD_AES_256_GCM] = { WEFT_AES_256_KEY_SIZE,
				    WEFT_AES_GCM_NONCE_SIZE },
	[WEFT_AEAD_CHACHA20_POLY1305] = { WEFT_CHACHA20POLY1305_KEY_SIZE,
					  WEFT_CHACHA20POLY1305_NONCE_SIZE },
	[WEFT_AEAD_XCHACHA20_POLY1305] = { WEFT_CHACHA20POLY1305_KEY_SIZE,
					   WEFT_XCHACHA20POLY1305_NONCE_SIZE },
	[WEFT_AEAD_AES_128_CCM] = { WEFT_AES_128_KEY_SIZE, CCM_NONCE_SIZE },
	[WEFT_AEAD_AES_192_CCM] = { WEFT_AES_192_KEY_SIZE, CCM_NONCE_SIZE },
	[WEFT_AEAD_AES_256_CCM] = { WEFT_AES_256_KEY_SIZE, CCM_NONCE_SIZE },
};

/* Zeroes for an unknown algorithm. */
static struct sizes sizes_of(enum weft_aead_algorithm algorithm)
{
	if ((size_t)algorithm >= ARRAY_SIZE(aeads))
		return (struct sizes){};
	/* UBSAN would check an index again, at a cost of 64 bytes of stack. */
	return *(aeads + algorithm);
}

static bool is_gcm(enum weft_aead_algorithm algorithm)
{
	return algorithm <= WEFT_AEAD_AES_256_GCM;
}

static bool is_ccm(enum weft_aead_algorithm algorithm)
{
	return algorithm >= WEFT_AEAD_AES_128_CCM;
}

static enum weft_chacha20poly1305_variant
chacha_variant(const struct weft_aead_key *key)
{
	if (key->algorithm == WEFT_AEAD_XCHACHA20_POLY1305)
		return WEFT_XCHACHA20POLY1305;
	return WEFT_CHACHA20POLY1305;
}

size_t weft_aead_key_size(enum weft_aead_algorithm algorithm)
{
	return sizes_of(algorithm).key;
}
EXPORT_SYMBOL_GPL(weft_aead_key_size);

size_t weft_aead_nonce_size(enum weft_aead_algorithm algorithm)
{
	return sizes_of(algorithm).nonce;
}
EXPORT_SYMBOL_GPL(weft_aead_nonce_size);

size_t weft_aead_tag_size(enum weft_aead_algorithm algorithm)
{
	return sizes_of(algorithm).key ? TAG_SIZE : 0;
}
EXPORT_SYMBOL_GPL(weft_aead_tag_size);

int weft_aead_setkey(struct weft_aead_key *key,
		     enum weft_aead_algorithm algorithm, const u8 *bytes,
		     size_t len)
{
	if (!len || len != sizes_of(algorithm).key ||
	    weft_overlap(key, sizeof(*key), bytes, len))
		return -EINVAL;

	/* The key before may have been a longer one. */
	memzero_explicit(key, sizeof(*key));
	key->algorithm = algorithm;
	if (is_gcm(algorithm))
		return weft_aes_gcm_setkey(&key->gcm, bytes, len, TAG_SIZE);
	if (is_ccm(algorithm))
		return weft_aes_ccm_setkey(&key->ccm, bytes, len, TAG_SIZE);
	memcpy(key->chacha, bytes, sizeof(key->chacha));
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aead_setkey);

/* The AEAD itself checks the rest. */
static int check_call(const struct weft_aead_key *key, size_t dst_len,
		      size_t src_len, size_t nonce_len, bool opening)
{
	size_t sealed = opening ? src_len : dst_len;

	if (!sizes_of(key->algorithm).key)
		return -ENOKEY;
	if (sealed < TAG_SIZE || nonce_len != sizes_of(key->algorithm).nonce)
		return -EINVAL;
	if (opening ? dst_len < sealed - TAG_SIZE : sealed - TAG_SIZE < src_len)
		return -EINVAL;
	return 0;
}

int weft_aead_seal(u8 *dst, size_t dst_len, const u8 *src, size_t src_len,
		   const u8 *ad, size_t ad_len, const u8 *nonce,
		   size_t nonce_len, const struct weft_aead_key *key)
{
	int err = check_call(key, dst_len, src_len, nonce_len, false);

	if (err)
		return err;
	if (weft_wraps(dst, dst_len))
		return -EINVAL;
	if (is_gcm(key->algorithm))
		return weft_aes_gcm_seal(dst, src, src_len, ad, ad_len, nonce,
					 nonce_len, &key->gcm);
	if (is_ccm(key->algorithm))
		return weft_aes_ccm_seal(dst, src, src_len, ad, ad_len, nonce,
					 nonce_len, &key->ccm);
	return weft_chacha20poly1305_seal(chacha_variant(key), dst, src,
					  src_len, ad, ad_len, nonce, nonce_len,
					  key->chacha, sizeof(key->chacha));
}
EXPORT_SYMBOL_GPL(weft_aead_seal);

int weft_aead_open(u8 *dst, size_t dst_len, const u8 *src, size_t src_len,
		   const u8 *ad, size_t ad_len, const u8 *nonce,
		   size_t nonce_len, const struct weft_aead_key *key)
{
	int err = check_call(key, dst_len, src_len, nonce_len, true);

	if (err)
		return err;
	if (weft_wraps(dst, dst_len))
		return -EINVAL;
	if (is_gcm(key->algorithm))
		return weft_aes_gcm_open(dst, src, src_len, ad, ad_len, nonce,
					 nonce_len, &key->gcm);
	if (is_ccm(key->algorithm))
		return weft_aes_ccm_open(dst, src, src_len, ad, ad_len, nonce,
					 nonce_len, &key->ccm);
	return weft_chacha20poly1305_open(chacha_variant(key), dst, src,
					  src_len, ad, ad_len, nonce, nonce_len,
					  key->chacha, sizeof(key->chacha));
}
EXPORT_SYMBOL_GPL(weft_aead_open);

#ifdef __KERNEL__
int weft_aead_seal_sg(struct scatterlist *dst, size_t dst_len,
		      struct scatterlist *src, size_t src_len, const u8 *ad,
		      size_t ad_len, const u8 *nonce, size_t nonce_len,
		      const struct weft_aead_key *key)
{
	int err = check_call(key, dst_len, src_len, nonce_len, false);

	if (err)
		return err;
	if (is_gcm(key->algorithm))
		return weft_aes_gcm_seal_sg(dst, src, src_len, ad, ad_len,
					    nonce, nonce_len, &key->gcm);
	if (is_ccm(key->algorithm))
		return weft_aes_ccm_seal_sg(dst, src, src_len, ad, ad_len,
					    nonce, nonce_len, &key->ccm);
	return weft_chacha20poly1305_seal_sg(chacha_variant(key), dst, src,
					     src_len, ad, ad_len, nonce,
					     nonce_len, key->chacha,
					     sizeof(key->chacha));
}
EXPORT_SYMBOL_GPL(weft_aead_seal_sg);

int weft_aead_open_sg(struct scatterlist *dst, size_t dst_len,
		      struct scatterlist *src, size_t src_len, const u8 *ad,
		      size_t ad_len, const u8 *nonce, size_t nonce_len,
		      const struct weft_aead_key *key)
{
	int err = check_call(key, dst_len, src_len, nonce_len, true);

	if (err)
		return err;
	if (is_gcm(key->algorithm))
		return weft_aes_gcm_open_sg(dst, src, src_len, ad, ad_len,
					    nonce, nonce_len, &key->gcm);
	if (is_ccm(key->algorithm))
		return weft_aes_ccm_open_sg(dst, src, src_len, ad, ad_len,
					    nonce, nonce_len, &key->ccm);
	return weft_chacha20poly1305_open_sg(chacha_variant(key), dst, src,
					     src_len, ad, ad_len, nonce,
					     nonce_len, key->chacha,
					     sizeof(key->chacha));
}
EXPORT_SYMBOL_GPL(weft_aead_open_sg);
#endif
