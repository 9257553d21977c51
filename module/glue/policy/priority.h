/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Where a driver ranks among the kernel's drivers and offload engines. */
#ifndef WEFT_PRIORITY_H
#define WEFT_PRIORITY_H

#include "drivers/driver.h"
#include "preferences.h"

/* For a driver of weft_algorithms[@i]. */
void weft_set_priority(struct weft_driver *driver,
		       const struct weft_preferences *prefs, size_t i);

/* Leaves @other the work that it would have without @driver, if it is an engine. */
void weft_yield(struct weft_driver *driver, size_t i,
		const struct crypto_alg *other);

#endif /* WEFT_PRIORITY_H */
