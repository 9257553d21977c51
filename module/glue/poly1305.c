// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The Poly1305 mode as a shash, and as <weft/poly1305.h>. */
#include "poly1305/poly1305.h"

#include <linux/export.h>

#include "driver.h"
#include "policy/selection.h"
#include "sg-overlap.h"

/* A transform is shared and the key is not, so it comes as the first data. */
struct poly1305_desc {
	struct weft_poly1305_ctx ctx;
	u8 key[WEFT_POLY1305_KEY_SIZE];
	unsigned int key_len;
};

static int poly1305_shash_init(struct shash_desc *desc)
{
	/* All of it, since it can be exported before the key has come. */
	memset(shash_desc_ctx(desc), 0, sizeof(struct poly1305_desc));
	return 0;
}

static int poly1305_shash_update(struct shash_desc *desc, const u8 *data,
				 unsigned int len)
{
	const struct weft_driver *driver =
		weft_driver_of(crypto_shash_alg(desc->tfm));
	struct poly1305_desc *mac = shash_desc_ctx(desc);

	if (mac->key_len < sizeof(mac->key)) {
		unsigned int part = min_t(unsigned int, len,
					  sizeof(mac->key) - mac->key_len);

		memcpy(mac->key + mac->key_len, data, part);
		mac->key_len += part;
		if (mac->key_len < sizeof(mac->key))
			return 0;
		weft_poly1305_stream_start(&mac->ctx, mac->key);
		memzero_explicit(mac->key, sizeof(mac->key));
		data += part;
		len -= part;
	}
	weft_poly1305_stream_update(&mac->ctx, driver->tier, data, len);
	return 0;
}

static int poly1305_shash_final(struct shash_desc *desc, u8 *tag)
{
	struct poly1305_desc *mac = shash_desc_ctx(desc);

	weft_serve(crypto_shash_alg(desc->tfm));
	if (mac->key_len < sizeof(mac->key)) {
		memzero_explicit(mac, sizeof(*mac));
		return -ENOKEY;
	}
	weft_poly1305_stream_finish(&mac->ctx, tag);
	mac->key_len = 0;
	return 0;
}

static int poly1305_shash_digest(struct shash_desc *desc, const u8 *data,
				 unsigned int len, u8 *tag)
{
	const struct weft_driver *driver =
		weft_serve(crypto_shash_alg(desc->tfm));

	if (len < WEFT_POLY1305_KEY_SIZE)
		return -ENOKEY;
	weft_poly1305_mac(driver->tier, data, tag,
			  data + WEFT_POLY1305_KEY_SIZE,
			  len - WEFT_POLY1305_KEY_SIZE);
	return 0;
}

const union weft_alg weft_poly1305_alg = {
	.shash = {
		.base.cra_blocksize = WEFT_POLY1305_BLOCK_SIZE,
		.digestsize = WEFT_POLY1305_TAG_SIZE,
		.descsize = sizeof(struct poly1305_desc),
		.init = poly1305_shash_init,
		.update = poly1305_shash_update,
		.final = poly1305_shash_final,
		.digest = poly1305_shash_digest,
	},
};

/*
 * Any state is that of some key, zeroes too. So between the calls of a message,
 * a context has this mark in the unused bits of its partial_len.
 */
#define STARTED 0x506f6c7931333000UL

static bool is_started(const struct weft_poly1305_ctx *ctx)
{
	return (ctx->partial_len ^ STARTED) < WEFT_POLY1305_BLOCK_SIZE;
}

static void absorb(struct weft_poly1305_ctx *ctx, const u8 *data, size_t len)
{
	ctx->partial_len &= ~STARTED;
	weft_poly1305_stream_update(ctx, weft_best_tier(POLY1305), data, len);
	ctx->partial_len |= STARTED;
}

int weft_poly1305_init(struct weft_poly1305_ctx *ctx, const u8 *key,
		       size_t key_len)
{
	if (key_len != WEFT_POLY1305_KEY_SIZE ||
	    weft_overlap(ctx, sizeof(*ctx), key, key_len))
		return -EINVAL;
	weft_poly1305_stream_start(ctx, key);
	ctx->partial_len |= STARTED;
	return 0;
}
EXPORT_SYMBOL_GPL(weft_poly1305_init);

int weft_poly1305_update(struct weft_poly1305_ctx *ctx, const u8 *data,
			 size_t len)
{
	if (!is_started(ctx) || !weft_is_apart(data, len, ctx, sizeof(*ctx)))
		return -EINVAL;
	absorb(ctx, data, len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_poly1305_update);

int weft_poly1305_update_sg(struct weft_poly1305_ctx *ctx,
			    struct scatterlist *data, size_t len)
{
	struct weft_walk from = { data };

	if (!is_started(ctx) || !weft_sg_is_apart(data, len, ctx, sizeof(*ctx)))
		return -EINVAL;

	while (len) {
		size_t span = weft_walk_span(&from, len);

		absorb(ctx, weft_walk_take(&from, span), span);
		len -= span;
	}
	return 0;
}
EXPORT_SYMBOL_GPL(weft_poly1305_update_sg);

int weft_poly1305_final(struct weft_poly1305_ctx *ctx, u8 *tag, size_t tag_len)
{
	if (tag_len != WEFT_POLY1305_TAG_SIZE || !is_started(ctx) ||
	    weft_overlap(ctx, sizeof(*ctx), tag, tag_len))
		return -EINVAL;
	ctx->partial_len &= ~STARTED;
	weft_poly1305_stream_finish(ctx, tag);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_poly1305_final);

int weft_poly1305(u8 *tag, size_t tag_len, const u8 *data, size_t len,
		  const u8 *key, size_t key_len)
{
	if (tag_len != WEFT_POLY1305_TAG_SIZE ||
	    key_len != WEFT_POLY1305_KEY_SIZE || weft_wraps(data, len))
		return -EINVAL;
	weft_poly1305_mac(weft_best_tier(POLY1305), key, tag, data, len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_poly1305);
