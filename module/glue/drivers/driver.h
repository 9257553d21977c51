/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* A crypto API driver: one algorithm in one tier. */
#ifndef WEFT_DRIVER_H
#define WEFT_DRIVER_H

#include "algorithms.h"
#include "cbc-hmac/cbc-hmac.h"

struct weft_driver {
	union weft_alg alg;
	enum weft_alg_type type;
	enum weft_tier tier;
	int variant; /* for the family's mode */
	/* Of CBC with HMAC. They are all generic if @tier is. */
	struct weft_cbc_hmac_tiers authenc;
	unsigned long __percpu *requests;
	/* Of the kernel's best, if only prefer=auto has put this above it. */
	int rival_priority;
	bool preferred;
	bool registered;
};

static inline const struct weft_driver *weft_driver_of(const void *alg)
{
	return container_of(alg, struct weft_driver, alg);
}

/* Counts a request, and returns the driver that it was made to. */
static inline const struct weft_driver *weft_count_request(const void *alg)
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

/* It still lacks its names, its priority and its module. */
struct weft_driver *weft_driver_new(const struct weft_algorithm *algorithm,
				    enum weft_tier tier);
void weft_driver_free(struct weft_driver *driver);

struct crypto_alg *weft_driver_base(struct weft_driver *driver);
int weft_driver_register(struct weft_driver *driver);
void weft_driver_unregister(struct weft_driver *driver);

#endif /* WEFT_DRIVER_H */
