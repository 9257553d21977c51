/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What Weft must know of the other algorithms that the kernel has registered. */
#ifndef WEFT_REGISTRY_H
#define WEFT_REGISTRY_H

#include <crypto/algapi.h>

/* Exported, but declared in crypto/internal.h, which no header package has. */
extern struct list_head crypto_alg_list;
extern struct rw_semaphore crypto_alg_sem;
struct crypto_alg *crypto_mod_get(struct crypto_alg *alg);
void crypto_mod_put(struct crypto_alg *alg);

/* Shows weft_drivers_yield_to() each other driver, now and as more register. */
int weft_watch_rivals(void);
void weft_unwatch_rivals(void);

/* Due after Weft's drivers are unregistered. */
void weft_remove_orphaned_instances(void);

#endif /* WEFT_REGISTRY_H */
