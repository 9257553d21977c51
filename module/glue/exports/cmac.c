// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/aes-cmac.h> */
#include "aes/cmac.h"

#include "overlap.h"
#include "policy/selection.h"
#include "protocol-platform.h"

int weft_aes_cmac_setkey(struct weft_aes_cmac_key *key, const u8 *bytes,
			 size_t len)
{
	if (!weft_aes_key_size_is_valid(len) ||
	    weft_overlap(key, sizeof(*key), bytes, len))
		return -EINVAL;
	weft_cmac_expand_key(weft_best_tier(CMAC), key, bytes, len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_cmac_setkey);

int weft_aes_cmac(u8 *mac, size_t mac_len, const u8 *data, size_t len,
		  const struct weft_aes_cmac_key *key)
{
	struct weft_cbc_mac_state state __no_auto_init;

	if (mac_len != WEFT_AES_CMAC_SIZE || weft_wraps(data, len) ||
	    weft_overlap(mac, WEFT_AES_CMAC_SIZE, key, sizeof(*key)))
		return -EINVAL;
	if (!weft_aes_is_set(&key->cipher))
		return -ENOKEY;
	cbc_mac_start(&state);
	weft_cmac_finish(weft_best_tier(CMAC), key, &state, data, len, mac);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_cmac);

int weft_aes_cmac_init(struct weft_aes_cmac_ctx *ctx,
		       const struct weft_aes_cmac_key *key)
{
	if (weft_overlap(ctx, sizeof(*ctx), key, sizeof(*key)))
		return -EINVAL;
	if (!weft_aes_is_set(&key->cipher))
		return -ENOKEY;
	hash_clear(&ctx->state, sizeof(ctx->state));
	hash_copy_words(&ctx->key, key, sizeof(*key));
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_cmac_init);

int weft_aes_cmac_update(struct weft_aes_cmac_ctx *ctx, const u8 *data,
			 size_t len)
{
	if (!weft_aes_is_set(&ctx->key.cipher) ||
	    !weft_is_apart(data, len, ctx, sizeof(*ctx)))
		return -EINVAL;
	weft_cmac_update(weft_best_tier(CMAC), &ctx->key, &ctx->state, data,
			 len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_cmac_update);

int weft_aes_cmac_final(struct weft_aes_cmac_ctx *ctx, u8 *mac, size_t mac_len)
{
	if (!weft_aes_is_set(&ctx->key.cipher) ||
	    mac_len != WEFT_AES_CMAC_SIZE ||
	    weft_overlap(mac, WEFT_AES_CMAC_SIZE, ctx, sizeof(*ctx)))
		return -EINVAL;
	weft_cmac_finish(weft_best_tier(CMAC), &ctx->key, &ctx->state, NULL, 0,
			 mac);
	hash_clear(&ctx->key, sizeof(ctx->key));
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_cmac_final);

#ifdef __KERNEL__
#include "scatter/sg-overlap.h"

int weft_aes_cmac_update_sg(struct weft_aes_cmac_ctx *ctx,
			    struct scatterlist *data, size_t len)
{
	struct weft_walk from = { data };

	if (!weft_aes_is_set(&ctx->key.cipher) ||
	    !weft_sg_is_apart(data, len, ctx, sizeof(*ctx)))
		return -EINVAL;

	for (size_t span; len; len -= span)
		loop_contract(writes(from, len, span, taken),
			      invariant(reads_in_step(from, len)),
			      decreases(len)) {
			span = weft_walk_span(&from, len);
			weft_cmac_update(weft_best_tier(CMAC), &ctx->key,
					 &ctx->state,
					 weft_walk_take(&from, span), span);
		}
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_cmac_update_sg);
#endif
