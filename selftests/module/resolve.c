// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Tells which driver a consumer would get, which /proc/crypto cannot: a lookup
 * may load modules and instantiate templates. Write "TYPE NAME" to the
 * parameter "driver", and read the driver's name back, or "none". The type
 * "any" makes no transform, and so gives only "some" or "none". A module of its
 * own, since it must also load without Weft.
 */

#include <crypto/aead.h>
#include <crypto/hash.h>
#include <crypto/internal/cipher.h>
#include <crypto/kpp.h>
#include <crypto/skcipher.h>
#include <linux/module.h>
#include <linux/sysfs.h>

#include "verifier.h"

static char driver[CRYPTO_MAX_ALG_NAME];

#define RESOLVE_AS(type, name)                                               \
	({                                                                   \
		struct crypto_##type *tfm = crypto_alloc_##type(name, 0, 0); \
                                                                             \
		if (!IS_ERR(tfm)) {                                          \
			strscpy(driver,                                      \
				crypto_tfm_alg_driver_name(&tfm->base),      \
				sizeof(driver));                             \
			crypto_free_##type(tfm);                             \
		}                                                            \
		tfm == ERR_PTR(-ENOENT) ? 0 : PTR_ERR_OR_ZERO(tfm);          \
	})

static int resolve(const char *command, const struct kernel_param *param)
{
	char type[16], name[CRYPTO_MAX_ALG_NAME];

	if (sscanf(command, "%15s %127s", type, name) != 2)
		return -EINVAL;
	strscpy(driver, "none", sizeof(driver));
	if (!strcmp(type, "cipher"))
		return RESOLVE_AS(cipher, name);
	if (!strcmp(type, "skcipher"))
		return RESOLVE_AS(skcipher, name);
	if (!strcmp(type, "aead"))
		return RESOLVE_AS(aead, name);
	if (!strcmp(type, "shash"))
		return RESOLVE_AS(shash, name);
	if (!strcmp(type, "ahash"))
		return RESOLVE_AS(ahash, name);
	if (!strcmp(type, "kpp"))
		return RESOLVE_AS(kpp, name);
	if (!strcmp(type, "sig"))
		return RESOLVE_AS(verifier, name);
	if (strcmp(type, "any"))
		return -EINVAL;
	if (crypto_has_alg(name, 0, 0))
		strscpy(driver, "some", sizeof(driver));
	return 0;
}

static int show_driver(char *buffer, const struct kernel_param *param)
{
	return sysfs_emit(buffer, "%s\n", driver);
}

static const struct kernel_param_ops driver_ops = {
	.set = resolve,
	.get = show_driver,
};
module_param_cb(driver, &driver_ops, NULL, 0600);
MODULE_PARM_DESC(driver, "Write \"TYPE NAME\", then read the driver's name");

WEFT_IMPORT_NS("CRYPTO_INTERNAL");
MODULE_DESCRIPTION("Looks up crypto algorithms for Weft's tests");
MODULE_LICENSE("Dual MIT/GPL");
