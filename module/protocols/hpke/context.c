// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Contexts: RFC 9180, sections 5.2 and 5.3. */
#include "schedule.h"

static int start(struct weft_hpke_ctx *ctx, bool sends,
		 const struct message_keys *keys,
		 const struct weft_hpke_suite *suite)
{
	ctx->suite = *suite;
	ctx->sends = sends;
	ctx->sequence = 0;
	memcpy(ctx->base_nonce, keys->base_nonce, sizeof(ctx->base_nonce));
	if (aead_of(suite))
		return expand_key(&ctx->key, keys, suite);
	memzero_explicit(&ctx->key, sizeof(ctx->key));
	return 0;
}

/* Not inlined, since a curve leaves its callers no stack to spare. */
static noinline int check_setup(const struct weft_hpke_ctx *ctx, bool sends,
				const u8 *enc, size_t enc_len,
				const struct weft_hpke_params *params)
{
	if (weft_overlap(ctx, sizeof(*ctx), params, sizeof(*params)) ||
	    (sends && weft_overlap(ctx, sizeof(*ctx), enc, enc_len)))
		return -EINVAL;
	return weft_hpke_check(params, sends, enc, enc_len);
}

int weft_hpke_setup_sender(struct weft_hpke_ctx *ctx, u8 *enc, size_t enc_len,
			   const struct weft_hpke_params *params)
{
	struct message_keys keys;
	int err = check_setup(ctx, true, enc, enc_len, params);

	if (!err)
		err = weft_hpke_send_keys(&keys, ctx->exporter_secret, enc,
					  params);
	if (!err)
		err = start(ctx, true, &keys, &params->suite);
	memzero_explicit(&keys, sizeof(keys));
	return err;
}
EXPORT_SYMBOL_GPL(weft_hpke_setup_sender);

int weft_hpke_setup_recipient(struct weft_hpke_ctx *ctx, const u8 *enc,
			      size_t enc_len,
			      const struct weft_hpke_params *params)
{
	struct message_keys keys;
	int err = check_setup(ctx, false, enc, enc_len, params);

	if (!err)
		err = weft_hpke_receive_keys(&keys, ctx->exporter_secret, enc,
					     params);
	if (!err)
		err = start(ctx, false, &keys, &params->suite);
	memzero_explicit(&keys, sizeof(keys));
	return err;
}
EXPORT_SYMBOL_GPL(weft_hpke_setup_recipient);

static int next_message(struct weft_hpke_ctx *ctx, bool sends, u8 *dst,
			size_t dst_len, const u8 *src, size_t src_len,
			const u8 *ad, size_t ad_len)
{
	u8 nonce[WEFT_HPKE_NONCE_SIZE];
	u8 *counter = nonce + sizeof(nonce) - sizeof(u64);
	int err;

	if (!hash_of(&ctx->suite))
		return -ENOKEY;
	if (ctx->sends != sends)
		return -EPERM;
	err = check_message(&ctx->suite, sends, dst, dst_len,
			    PIECE(src, src_len), PIECE(ad, ad_len),
			    PIECE((const u8 *)ctx, sizeof(*ctx)));
	if (err)
		return err;
	if (ctx->sequence == U64_MAX)
		return -EOVERFLOW;

	/* A loop's bounds checks would leave a byte in a register that is saved. */
	memcpy(nonce, ctx->base_nonce, sizeof(nonce));
	put_unaligned_be64(get_unaligned_be64(counter) ^ ctx->sequence,
			   counter);
	if (sends)
		err = weft_aead_seal(dst, dst_len, src, src_len, ad, ad_len,
				     nonce, sizeof(nonce), &ctx->key);
	else
		err = weft_aead_open(dst, dst_len, src, src_len, ad, ad_len,
				     nonce, sizeof(nonce), &ctx->key);
	memzero_explicit(nonce, sizeof(nonce));
	if (!err)
		ctx->sequence++;
	return err;
}

int weft_hpke_seal(struct weft_hpke_ctx *ctx, u8 *dst, size_t dst_len,
		   const u8 *src, size_t src_len, const u8 *ad, size_t ad_len)
{
	return next_message(ctx, true, dst, dst_len, src, src_len, ad, ad_len);
}
EXPORT_SYMBOL_GPL(weft_hpke_seal);

int weft_hpke_open(struct weft_hpke_ctx *ctx, u8 *dst, size_t dst_len,
		   const u8 *src, size_t src_len, const u8 *ad, size_t ad_len)
{
	return next_message(ctx, false, dst, dst_len, src, src_len, ad, ad_len);
}
EXPORT_SYMBOL_GPL(weft_hpke_open);

int weft_hpke_export(const struct weft_hpke_ctx *ctx, u8 *out, size_t out_len,
		     const u8 *purpose, size_t purpose_len)
{
	if (!hash_of(&ctx->suite))
		return -ENOKEY;
	if (check_export(&ctx->suite, out, out_len, PIECE(purpose, purpose_len),
			 PIECE((const u8 *)ctx, sizeof(*ctx))))
		return -EINVAL;
	return export_secret(out, out_len, PIECE(purpose, purpose_len),
			     ctx->exporter_secret, &ctx->suite);
}
EXPORT_SYMBOL_GPL(weft_hpke_export);
