// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES-CMAC as a shash. */
#include "aes/cmac.h"

#include "driver.h"

static struct weft_aes_cmac_key *key_of(struct crypto_shash *tfm)
{
	return weft_aligned_ctx(crypto_shash_ctx(tfm));
}

static int cmac_setkey(struct crypto_shash *tfm, const u8 *key,
		       unsigned int len)
{
	if (!weft_aes_key_size_is_valid(len))
		return -EINVAL;
	weft_cmac_expand_key(weft_driver_of(crypto_shash_alg(tfm))->tier,
			     key_of(tfm), key, len);
	return 0;
}

static int cmac_init(struct shash_desc *desc)
{
	/* All of it, since it can be exported. */
	hash_clear(shash_desc_ctx(desc), sizeof(struct weft_cbc_mac_state));
	return 0;
}

static int cmac_update(struct shash_desc *desc, const u8 *data,
		       unsigned int len)
{
	weft_cmac_update(weft_driver_of(crypto_shash_alg(desc->tfm))->tier,
			 key_of(desc->tfm), shash_desc_ctx(desc), data, len);
	return 0;
}

static int cmac_finup(struct shash_desc *desc, const u8 *data, unsigned int len,
		      u8 *mac)
{
	weft_cmac_finish(weft_count_request(crypto_shash_alg(desc->tfm))->tier,
			 key_of(desc->tfm), shash_desc_ctx(desc), data, len,
			 mac);
	return 0;
}

static int cmac_final(struct shash_desc *desc, u8 *mac)
{
	return cmac_finup(desc, NULL, 0, mac);
}

static int cmac_digest(struct shash_desc *desc, const u8 *data,
		       unsigned int len, u8 *mac)
{
	cbc_mac_start(shash_desc_ctx(desc));
	return cmac_finup(desc, data, len, mac);
}

const union weft_alg weft_cmac_alg = {
	.shash = {
		.base.cra_blocksize = WEFT_AES_BLOCK_SIZE,
		.base.cra_ctxsize = WEFT_ALIGNED_CTX_SIZE(struct weft_aes_cmac_key),
		.digestsize = WEFT_AES_CMAC_SIZE,
		.descsize = sizeof(struct weft_cbc_mac_state),
		.setkey = cmac_setkey,
		.init = cmac_init,
		.update = cmac_update,
		.final = cmac_final,
		.finup = cmac_finup,
		.digest = cmac_digest,
	},
};
