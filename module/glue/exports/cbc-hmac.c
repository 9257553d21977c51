// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/aes-cbc-hmac.h> */
#include "cbc-hmac/cbc-hmac.h"

#include "hash/hasher.h"
#include "overlap.h"
#include "policy/cbc-hmac-tiers.h"
#include "protocol-platform.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

int weft_aes_cbc_hmac_setkey(struct weft_aes_cbc_hmac_key *key,
			     enum weft_hash_algorithm hash,
			     const u8 *cipher_key, size_t cipher_key_len,
			     const u8 *mac_key, size_t mac_key_len,
			     size_t tag_len)
{
	const struct weft_cbc_hmac_tiers tiers =
		weft_cbc_hmac_best_tiers(weft_best_tier(CBC), hash);

	if (!weft_cbc_hmac_takes(hash) ||
	    !weft_aes_key_size_is_valid(cipher_key_len) ||
	    tag_len < WEFT_AES_CBC_HMAC_MIN_TAG_SIZE ||
	    tag_len > weft_hash_info(hash)->digest_size ||
	    weft_overlap(key, sizeof(*key), cipher_key, cipher_key_len) ||
	    !weft_is_apart(mac_key, mac_key_len, key, sizeof(*key)))
		return -EINVAL;

	weft_cbc_hmac_expand_cipher_key(tiers.cipher, key, cipher_key,
					cipher_key_len);
	weft_cbc_hmac_expand_mac_key(tiers.hash, key, hash, mac_key,
				     mac_key_len);
	key->tag_len = tag_len;
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_cbc_hmac_setkey);

/* What the exported functions share, besides the text. */
struct arguments {
	const u8 *ad;
	size_t ad_len;
	const u8 *iv;
	size_t iv_len;
	const u8 *trailer;
	size_t trailer_len;
	const struct weft_aes_cbc_hmac_key *key;
};

#define ARGUMENTS                                                    \
	(&(const struct arguments){ ad, ad_len, iv, iv_len, trailer, \
				    trailer_len, key })

/* Sets the lengths of the text, and of all that is written. */
static __always_inline int check_arguments(const struct arguments *args,
					   bool opening, size_t src_len,
					   size_t *len, size_t *dst_len)
{
	const size_t tag_len = args->key->tag_len;

	if (!weft_aes_is_set(&args->key->cipher.forward))
		return -ENOKEY;
	*len = opening ? src_len - tag_len : src_len;
	*dst_len = opening ? *len : *len + tag_len;
	if (args->iv_len != BLOCK || *len > src_len || *dst_len < *len ||
	    *len % BLOCK || weft_wraps(args->ad, args->ad_len) ||
	    weft_wraps(args->trailer, args->trailer_len))
		return -EINVAL;
	return 0;
}

static __always_inline void start(struct weft_cbc_hmac_stream *stream,
				  struct weft_cbc_hmac_params *params,
				  const struct arguments *args)
{
	params->tiers =
		weft_cbc_hmac_best_tiers(weft_best_tier(CBC), args->key->hash);
	params->key = args->key;
	params->trailer = args->trailer;
	params->trailer_len = args->trailer_len;
	params->tag_len = args->key->tag_len;

	weft_cbc_hmac_start(stream, params, args->iv);
	weft_cbc_hmac_absorb(stream, args->ad, args->ad_len);
	weft_cbc_hmac_absorb(stream, args->iv, BLOCK);
}

static __always_inline int crypt_flat(bool opening, u8 *dst, const u8 *src,
				      size_t src_len,
				      const struct arguments *args)
{
	struct weft_cbc_hmac_stream stream __no_auto_init;
	struct weft_cbc_hmac_params params __no_auto_init;
	size_t len, dst_len;
	int err = check_arguments(args, opening, src_len, &len, &dst_len);

	if (err)
		return err;
	if (!weft_can_crypt(dst, dst_len, src, src_len, args->key,
			    sizeof(*args->key)) ||
	    weft_overlap(dst, dst_len, args->trailer, args->trailer_len))
		return -EINVAL;

	start(&stream, &params, args);
	if (opening)
		err = weft_cbc_hmac_open(&stream, dst, src, len, 0);
	else
		weft_cbc_hmac_seal(&stream, dst, src, len);
	memzero_explicit(stream.chain, BLOCK);
	return err;
}

int weft_aes_cbc_hmac_seal(u8 *dst, const u8 *src, size_t src_len, const u8 *ad,
			   size_t ad_len, const u8 *iv, size_t iv_len,
			   const u8 *trailer, size_t trailer_len,
			   const struct weft_aes_cbc_hmac_key *key)
{
	return crypt_flat(false, dst, src, src_len, ARGUMENTS);
}
EXPORT_SYMBOL_GPL(weft_aes_cbc_hmac_seal);

int weft_aes_cbc_hmac_open(u8 *dst, const u8 *src, size_t src_len, const u8 *ad,
			   size_t ad_len, const u8 *iv, size_t iv_len,
			   const u8 *trailer, size_t trailer_len,
			   const struct weft_aes_cbc_hmac_key *key)
{
	return crypt_flat(true, dst, src, src_len, ARGUMENTS);
}
EXPORT_SYMBOL_GPL(weft_aes_cbc_hmac_open);

#ifdef __KERNEL__
#include "scatter/cbc-hmac.h"
#include "scatter/sg-overlap.h"

static __always_inline int crypt_sg(bool opening, struct scatterlist *dst,
				    struct scatterlist *src, size_t src_len,
				    const struct arguments *args)
{
	struct weft_cbc_hmac_stream stream __no_auto_init;
	struct weft_cbc_hmac_params params __no_auto_init;
	struct weft_aead_message msg = { .dst = dst,
					 .src = src,
					 .tag_len = args->key->tag_len,
					 .opening = opening };
	size_t dst_len;
	int err = check_arguments(args, opening, src_len, &msg.len, &dst_len);

	if (err)
		return err;
	if (!weft_sg_can_crypt(dst, dst_len, src, src_len, args->key,
			       sizeof(*args->key)))
		return -EINVAL;
	/* Like the key, the trailer is still read after the text is written. */
	if (args->trailer_len &&
	    !weft_sg_can_crypt(dst, dst_len, dst, 0, args->trailer,
			       args->trailer_len))
		return -EINVAL;

	start(&stream, &params, args);
	err = weft_cbc_hmac_crypt_sg(&stream, &msg);
	memzero_explicit(stream.chain, BLOCK);
	return err;
}

int weft_aes_cbc_hmac_seal_sg(struct scatterlist *dst, struct scatterlist *src,
			      size_t src_len, const u8 *ad, size_t ad_len,
			      const u8 *iv, size_t iv_len, const u8 *trailer,
			      size_t trailer_len,
			      const struct weft_aes_cbc_hmac_key *key)
{
	return crypt_sg(false, dst, src, src_len, ARGUMENTS);
}
EXPORT_SYMBOL_GPL(weft_aes_cbc_hmac_seal_sg);

int weft_aes_cbc_hmac_open_sg(struct scatterlist *dst, struct scatterlist *src,
			      size_t src_len, const u8 *ad, size_t ad_len,
			      const u8 *iv, size_t iv_len, const u8 *trailer,
			      size_t trailer_len,
			      const struct weft_aes_cbc_hmac_key *key)
{
	return crypt_sg(true, dst, src, src_len, ARGUMENTS);
}
EXPORT_SYMBOL_GPL(weft_aes_cbc_hmac_open_sg);
#endif
