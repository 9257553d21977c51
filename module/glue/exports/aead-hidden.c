// SPDX-License-Identifier: GPL-2.0 OR MIT
/* weft_aead_open_hidden(). generic/hidden.h explains the method. */
#include <weft/aead.h>

#include "aes/ctr.h"
#include "chachapoly/chachapoly.h"
#include "gcm/gcm.h"
#include "overlap.h"
#include "policy/selection.h"
#include "protocol-platform.h"

#define TAG_SIZE WEFT_AEAD_MAX_TAG_SIZE

static_assert(WEFT_AEAD_MAX_HIDDEN_SIZE == 1 + WEFT_HIDDEN_MAX_EXCESS);

/* After a forgery, these two run the cipher again, which undoes it. */
static noinline void undo_gcm(const struct weft_gcm_params *params, u8 *text)
{
	u8 counter[WEFT_AES_BLOCK_SIZE];

	memcpy(counter, params->nonce, WEFT_CTR_NONCE_SIZE);
	put_unaligned_be32(WEFT_GCM_TAG_COUNT + 1,
			   counter + WEFT_CTR_NONCE_SIZE);
	weft_ctr_crypt(weft_best_tier(CTR), &params->key->cipher, counter, text,
		       text, params->len);
	memzero_explicit(counter, sizeof(counter));
}

static noinline void
undo_chachapoly(const struct weft_chachapoly_params *params, u8 *text)
{
	bool extended = params->variant == WEFT_XCHACHA20POLY1305;
	u8 iv[WEFT_XCHACHA_IV_SIZE] = {};

	/* The text starts at block 1. */
	if (extended) {
		memcpy(iv, params->nonce, WEFT_XCHACHA20POLY1305_NONCE_SIZE);
		iv[WEFT_XCHACHA20POLY1305_NONCE_SIZE] = 1;
	} else {
		iv[0] = 1;
		memcpy(iv + sizeof(u32), params->nonce,
		       WEFT_CHACHA20POLY1305_NONCE_SIZE);
	}
	weft_chacha_crypt(weft_best_tier(CHACHA),
			  extended ? WEFT_XCHACHA20 : WEFT_CHACHA20,
			  params->key, iv, text, text, params->len);
	memzero_explicit(iv, sizeof(iv));
}

static __always_inline int open_gcm(const struct weft_hidden_message *msg,
				    size_t ad_len, size_t len, const u8 *nonce,
				    const struct weft_aead_key *key)
{
	struct weft_gcm_params params = {
		.tier = weft_best_tier(GCM),
		.key = &key->gcm,
		.nonce = nonce,
		.ad_len = ad_len,
		.len = len,
		.tag_len = TAG_SIZE,
	};
	int err = weft_gcm_open_hidden(&params, msg);

	if (err)
		undo_gcm(&params, msg->text);
	return err;
}

static __always_inline int
open_chachapoly(const struct weft_hidden_message *msg, size_t ad_len,
		size_t len, const u8 *nonce, const struct weft_aead_key *key)
{
	struct weft_chachapoly_params params = {
		.tier = weft_best_tier(CHACHAPOLY),
		.variant = key->algorithm == WEFT_AEAD_XCHACHA20_POLY1305 ?
				   WEFT_XCHACHA20POLY1305 :
				   WEFT_CHACHA20POLY1305,
		.key = key->chacha,
		.nonce = nonce,
		.ad_len = ad_len,
		.len = len,
	};
	int err = weft_chachapoly_open_hidden(&params, msg);

	if (err)
		undo_chachapoly(&params, msg->text);
	return err;
}

int weft_aead_open_hidden(u8 *message, size_t len, size_t ad_len,
			  size_t hidden_len, const u8 *nonce, size_t nonce_len,
			  const struct weft_aead_key *key)
{
	size_t extra = (hidden_len - 1) % WEFT_AEAD_MAX_HIDDEN_SIZE;
	size_t nonce_size = weft_aead_nonce_size(key->algorithm);
	struct weft_hidden_message msg __no_auto_init;
	u8 tag[TAG_SIZE] __no_auto_init, *tag_field;
	u8 nonce_copy[WEFT_AEAD_MAX_NONCE_SIZE] __no_auto_init;
	size_t most_ad, most_text;
	int err;

	if (!nonce_size)
		return -ENOKEY;
	if (key->algorithm >= WEFT_AEAD_AES_128_CCM)
		return -EOPNOTSUPP;
	if (nonce_len != nonce_size || len > WEFT_AES_GCM_MAX_LEN ||
	    len < ad_len ||
	    len - ad_len < WEFT_AEAD_MAX_HIDDEN_SIZE + TAG_SIZE ||
	    !weft_is_apart(message, len, key, sizeof(*key)))
		return -EINVAL;

	/* It is read to the end, and even the associated data changes meanwhile. */
	if (weft_overlap(message, len, nonce, nonce_len))
		nonce = memcpy(nonce_copy, nonce, nonce_len);

	/* The excess of the text is the start of the tag. */
	tag_field = message + len - TAG_SIZE;
	memcpy(tag, tag_field, TAG_SIZE);
	memset(tag_field, 0, WEFT_AEAD_MAX_HIDDEN_SIZE);

	most_ad = ad_len + WEFT_AEAD_MAX_HIDDEN_SIZE;
	most_text = len - TAG_SIZE - ad_len - 1;
	msg = (struct weft_hidden_message){
		.ad = message,
		.text = message + ad_len + 1 + extra,
		.tag = tag,
		.ad_excess = WEFT_HIDDEN_MAX_EXCESS - extra,
		.text_excess = extra,
	};
	if (key->algorithm <= WEFT_AEAD_AES_256_GCM)
		err = open_gcm(&msg, most_ad, most_text, nonce, key);
	else
		err = open_chachapoly(&msg, most_ad, most_text, nonce, key);

	memcpy(tag_field, tag, WEFT_AEAD_MAX_HIDDEN_SIZE);
	memzero_explicit(&msg, sizeof(msg));
	memzero_explicit(nonce_copy, sizeof(nonce_copy));
	return err;
}
EXPORT_SYMBOL_GPL(weft_aead_open_hidden);
