// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Making and registering one driver, of any type. */
#include "driver.h"

#include <linux/slab.h>

#include "hash/hasher.h"

struct crypto_alg *weft_driver_base(struct weft_driver *driver)
{
	union weft_alg *alg = &driver->alg;

	switch (driver->type) {
	case WEFT_CIPHER:
		return &alg->cipher;
	case WEFT_SKCIPHER:
		return &alg->skcipher.base;
	case WEFT_AEAD:
		return &alg->aead.base;
	case WEFT_KPP:
		return &alg->kpp.base;
	case WEFT_SIG:
		return &alg->sig.base;
	default:
		return &alg->shash.base;
	}
}

int weft_driver_register(struct weft_driver *driver)
{
	union weft_alg *alg = &driver->alg;

	switch (driver->type) {
	case WEFT_CIPHER:
		return crypto_register_alg(&alg->cipher);
	case WEFT_SKCIPHER:
		return crypto_register_skcipher(&alg->skcipher);
	case WEFT_AEAD:
		return crypto_register_aead(&alg->aead);
	case WEFT_KPP:
		return crypto_register_kpp(&alg->kpp);
	case WEFT_SIG:
		return weft_register_sig(&alg->sig);
	default:
		return crypto_register_shash(&alg->shash);
	}
}

void weft_driver_unregister(struct weft_driver *driver)
{
	union weft_alg *alg = &driver->alg;

	switch (driver->type) {
	case WEFT_CIPHER:
		crypto_unregister_alg(&alg->cipher);
		break;
	case WEFT_SKCIPHER:
		crypto_unregister_skcipher(&alg->skcipher);
		break;
	case WEFT_AEAD:
		crypto_unregister_aead(&alg->aead);
		break;
	case WEFT_KPP:
		crypto_unregister_kpp(&alg->kpp);
		break;
	case WEFT_SIG:
		weft_unregister_sig(&alg->sig);
		break;
	default:
		crypto_unregister_shash(&alg->shash);
		break;
	}
}

static void set_hash_sizes(struct shash_alg *alg,
			   const struct weft_algorithm *algorithm)
{
	const struct weft_hash_info *info = weft_hash_info(algorithm->variant);

	alg->digestsize = algorithm->digest_size;
	alg->descsize = info->state_size;
	alg->base.cra_blocksize = info->block_size;
}

void weft_driver_free(struct weft_driver *driver)
{
	if (driver)
		free_percpu(driver->requests);
	kfree(driver);
}

struct weft_driver *weft_driver_new(const struct weft_algorithm *algorithm,
				    enum weft_tier tier)
{
	struct weft_driver *driver = kzalloc(sizeof(*driver), GFP_KERNEL);

	if (!driver)
		return NULL;
	driver->alg = *algorithm->alg;
	if (algorithm->digest_size)
		set_hash_sizes(&driver->alg.shash, algorithm);
	driver->type = algorithm->type;
	driver->tier = tier;
	driver->variant = algorithm->variant;
	driver->requests = alloc_percpu(unsigned long);
	if (driver->requests)
		return driver;
	kfree(driver);
	return NULL;
}
