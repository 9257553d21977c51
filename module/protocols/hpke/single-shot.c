// SPDX-License-Identifier: GPL-2.0 OR MIT
/* RFC 9180, section 6. A whole context would take too much of the stack. */
#include "schedule.h"

/*
 * A sender writes @enc first, so nothing that comes later may lie there. Neither
 * check is inlined, since a curve leaves its callers no stack to spare.
 */
static noinline int check_seal(const u8 *dst, size_t dst_len, const u8 *src,
			       size_t src_len, const u8 *ad, size_t ad_len,
			       const u8 *enc, size_t enc_len,
			       const struct weft_hpke_params *params)
{
	if (weft_hpke_check(params, true, enc, enc_len) ||
	    weft_overlap(enc, enc_len, src, src_len) ||
	    weft_overlap(enc, enc_len, ad, ad_len))
		return -EINVAL;
	return check_message(&params->suite, true, dst, dst_len,
			     PIECE(src, src_len), PIECE(ad, ad_len),
			     PIECE(enc, enc_len));
}

static noinline int check_send(const u8 *out, size_t out_len, const u8 *purpose,
			       size_t purpose_len, const u8 *enc,
			       size_t enc_len,
			       const struct weft_hpke_params *params)
{
	if (weft_hpke_check(params, true, enc, enc_len) ||
	    weft_overlap(enc, enc_len, purpose, purpose_len))
		return -EINVAL;
	return check_export(&params->suite, out, out_len,
			    PIECE(purpose, purpose_len), PIECE(enc, enc_len));
}

/* The first message's nonce is the base itself. */
static noinline int only_message(const struct message_keys *keys,
				 const struct weft_hpke_suite *suite,
				 bool sends, u8 *dst, size_t dst_len,
				 const u8 *src, size_t src_len, const u8 *ad,
				 size_t ad_len)
{
	struct weft_aead_key key;
	int err = expand_key(&key, keys, suite);

	if (!err && sends)
		err = weft_aead_seal(dst, dst_len, src, src_len, ad, ad_len,
				     keys->base_nonce, WEFT_HPKE_NONCE_SIZE,
				     &key);
	else if (!err)
		err = weft_aead_open(dst, dst_len, src, src_len, ad, ad_len,
				     keys->base_nonce, WEFT_HPKE_NONCE_SIZE,
				     &key);
	memzero_explicit(&key, sizeof(key));
	return err;
}

int weft_hpke_seal_once(u8 *dst, size_t dst_len, const u8 *src, size_t src_len,
			const u8 *ad, size_t ad_len, u8 *enc, size_t enc_len,
			const struct weft_hpke_params *params)
{
	struct message_keys keys;
	int err = check_seal(dst, dst_len, src, src_len, ad, ad_len, enc,
			     enc_len, params);

	if (!err)
		err = weft_hpke_send_keys(&keys, NULL, enc, params);
	if (!err)
		err = only_message(&keys, &params->suite, true, dst, dst_len,
				   src, src_len, ad, ad_len);
	memzero_explicit(&keys, sizeof(keys));
	return err;
}
EXPORT_SYMBOL_GPL(weft_hpke_seal_once);

int weft_hpke_open_once(u8 *dst, size_t dst_len, const u8 *src, size_t src_len,
			const u8 *ad, size_t ad_len, const u8 *enc,
			size_t enc_len, const struct weft_hpke_params *params)
{
	struct message_keys keys;
	int err = weft_hpke_check(params, false, enc, enc_len);

	if (!err)
		err = check_message(&params->suite, false, dst, dst_len,
				    PIECE(src, src_len), PIECE(ad, ad_len),
				    NOTHING);
	if (!err)
		err = weft_hpke_receive_keys(&keys, NULL, enc, params);
	if (!err)
		err = only_message(&keys, &params->suite, false, dst, dst_len,
				   src, src_len, ad, ad_len);
	memzero_explicit(&keys, sizeof(keys));
	return err;
}
EXPORT_SYMBOL_GPL(weft_hpke_open_once);

int weft_hpke_send_export(u8 *out, size_t out_len, const u8 *purpose,
			  size_t purpose_len, u8 *enc, size_t enc_len,
			  const struct weft_hpke_params *params)
{
	u8 secret[WEFT_HASH_MAX_DIGEST_SIZE];
	int err = check_send(out, out_len, purpose, purpose_len, enc, enc_len,
			     params);

	if (!err)
		err = weft_hpke_send_keys(NULL, secret, enc, params);
	if (!err)
		err = export_secret(out, out_len, PIECE(purpose, purpose_len),
				    secret, &params->suite);
	memzero_explicit(secret, sizeof(secret));
	return err;
}
EXPORT_SYMBOL_GPL(weft_hpke_send_export);

int weft_hpke_receive_export(u8 *out, size_t out_len, const u8 *purpose,
			     size_t purpose_len, const u8 *enc, size_t enc_len,
			     const struct weft_hpke_params *params)
{
	u8 secret[WEFT_HASH_MAX_DIGEST_SIZE];
	int err = weft_hpke_check(params, false, enc, enc_len);

	if (!err)
		err = check_export(&params->suite, out, out_len,
				   PIECE(purpose, purpose_len), NOTHING);
	if (!err)
		err = weft_hpke_receive_keys(NULL, secret, enc, params);
	if (!err)
		err = export_secret(out, out_len, PIECE(purpose, purpose_len),
				    secret, &params->suite);
	memzero_explicit(secret, sizeof(secret));
	return err;
}
EXPORT_SYMBOL_GPL(weft_hpke_receive_export);
