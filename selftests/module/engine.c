// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * A mock of an offload engine. Writing "TYPE NAME PRIORITY" to the parameter
 * "offer" registers a driver called engine-N, until the module goes. It computes
 * nothing, so the kernel's self-tests must be off. Like Tegra's drivers, it has
 * no flag that tells it from the kernel's asynchronous ones for the CPU.
 */

#include <crypto/internal/aead.h>
#include <crypto/internal/hash.h>
#include <crypto/internal/kpp.h>
#include <crypto/internal/skcipher.h>
#include <linux/module.h>

#include "verifier.h"

/* Newer kernels would look for a fallback for each hash, and find none for CMAC. */
#ifndef CRYPTO_ALG_NO_FALLBACK
#define CRYPTO_ALG_NO_FALLBACK 0
#endif

static struct offer {
	struct skcipher_alg skcipher;
	struct aead_alg aead;
	struct ahash_alg ahash;
	struct kpp_alg kpp;
	struct verifier_alg sig;
} offers[48];
static size_t nr_offers;

static int refuse_key(struct crypto_ahash *tfm, const u8 *key, unsigned int len)
{
	return -ENODEV;
}

static int refuse_public_key(struct crypto_verifier *tfm, const void *key,
			     unsigned int len)
{
	return -ENODEV;
}

static __maybe_unused unsigned int no_size(struct crypto_verifier *tfm)
{
	return 0;
}

static int describe(struct crypto_alg *alg, const char *name, int priority)
{
	alg->cra_flags = CRYPTO_ALG_ASYNC | CRYPTO_ALG_NO_FALLBACK;
	alg->cra_blocksize = 1;
	alg->cra_priority = priority;
	alg->cra_module = THIS_MODULE;
	snprintf(alg->cra_driver_name, sizeof(alg->cra_driver_name),
		 "engine-%zu", nr_offers);
	return min_t(ssize_t, 0,
		     strscpy(alg->cra_name, name, sizeof(alg->cra_name)));
}

static int register_as(struct offer *offer, const char *type, const char *name,
		       int priority)
{
	*offer = (struct offer)
	{
		/* The templates insist on these. */
		.skcipher.ivsize = 16, .aead.ivsize = 12,
		.ahash = { .halg = { .digestsize = 16, .statesize = 16 },
			   .setkey = refuse_key },
		.sig.set_pub_key = refuse_public_key,
#if VERIFIER_IS_SIG
		.sig.key_size = no_size,
#endif
	};
	if (!strcmp(type, "skcipher"))
		return describe(&offer->skcipher.base, name, priority) ?:
			       crypto_register_skcipher(&offer->skcipher);
	if (!strcmp(type, "aead"))
		return describe(&offer->aead.base, name, priority) ?:
			       crypto_register_aead(&offer->aead);
	if (!strcmp(type, "ahash"))
		return describe(&offer->ahash.halg.base, name, priority) ?:
			       crypto_register_ahash(&offer->ahash);
	if (!strcmp(type, "kpp"))
		return describe(&offer->kpp.base, name, priority) ?:
			       crypto_register_kpp(&offer->kpp);
	if (!strcmp(type, "sig"))
		return describe(&offer->sig.base, name, priority) ?:
			       crypto_register_verifier(&offer->sig);
	return -EINVAL;
}

static int add_offer(const char *command, const struct kernel_param *param)
{
	char type[16], name[CRYPTO_MAX_ALG_NAME];
	int priority, err;

	if (nr_offers == ARRAY_SIZE(offers) ||
	    sscanf(command, "%15s %127s %d", type, name, &priority) != 3)
		return -EINVAL;
	err = register_as(&offers[nr_offers], type, name, priority);
	nr_offers += !err;
	return err;
}

static const struct kernel_param_ops offer_ops = { .set = add_offer };
module_param_cb(offer, &offer_ops, NULL, 0200);
MODULE_PARM_DESC(offer, "Write \"TYPE NAME PRIORITY\" to register a driver");

static void __exit engine_exit(void)
{
	for (struct offer *offer = offers; offer < offers + nr_offers;
	     offer++) {
		if (offer->skcipher.base.cra_module)
			crypto_unregister_skcipher(&offer->skcipher);
		else if (offer->aead.base.cra_module)
			crypto_unregister_aead(&offer->aead);
		else if (offer->ahash.halg.base.cra_module)
			crypto_unregister_ahash(&offer->ahash);
		else if (offer->sig.base.cra_module)
			crypto_unregister_verifier(&offer->sig);
		else
			crypto_unregister_kpp(&offer->kpp);
	}
}
module_exit(engine_exit);

MODULE_DESCRIPTION("A mock offload engine for Weft's tests");
MODULE_LICENSE("Dual MIT/GPL");
