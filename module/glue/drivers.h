/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Crypto API drivers: one for each algorithm in each tier. */
#ifndef WEFT_DRIVERS_H
#define WEFT_DRIVERS_H

#include "algorithms.h"

struct weft_driver {
	union weft_alg alg;
	enum weft_tier tier;
	int variant; /* for the family's mode */
	unsigned long __percpu *requests;
	bool registered;
};

static inline const struct weft_driver *weft_driver_of(const void *alg)
{
	return container_of(alg, struct weft_driver, alg);
}

/* Counts a request, and returns the driver that it was made to. */
static inline const struct weft_driver *weft_serve(const void *alg)
{
	const struct weft_driver *driver = weft_driver_of(alg);

	this_cpu_inc(*driver->requests);
	return driver;
}

/*
 * A transform's context is barely aligned, so a key is moved up to a vector's
 * boundary.
 */
#define WEFT_ALIGNED_CTX_SIZE(type) (sizeof(type) + WEFT_MAX_VEC_BYTES - 1)
#define weft_aligned_ctx(ctx) PTR_ALIGN(ctx, WEFT_MAX_VEC_BYTES)

/* All that can fail comes first. weft_drivers_free() undoes it, even so. */
int weft_drivers_prepare(void);
void weft_drivers_register(void);
void weft_drivers_unregister(void);
void weft_drivers_free(void);

#endif /* WEFT_DRIVERS_H */
