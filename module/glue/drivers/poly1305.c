// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Poly1305 as a shash. */
#include "poly1305/poly1305.h"

#include "driver.h"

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

	weft_count_request(crypto_shash_alg(desc->tfm));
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
		weft_count_request(crypto_shash_alg(desc->tfm));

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
