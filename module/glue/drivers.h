/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Crypto API drivers: one for each algorithm in each tier. */
#ifndef WEFT_DRIVERS_H
#define WEFT_DRIVERS_H

#include <crypto/internal/aead.h>
#include <crypto/internal/hash.h>
#include <crypto/internal/skcipher.h>

#include "tier.h"

union weft_alg {
	struct skcipher_alg skcipher;
	struct aead_alg aead;
	struct shash_alg shash;
};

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

/* A family's sizes and operations. drivers.c fills in the rest. */
extern const union weft_alg weft_chacha20_alg, weft_xchacha_alg;
extern const union weft_alg weft_poly1305_alg;
extern const union weft_alg weft_rfc7539_alg, weft_rfc7539esp_alg;

/* All that can fail comes first. weft_drivers_free() undoes it, even so. */
int weft_drivers_prepare(void);
void weft_drivers_register(void);
void weft_drivers_unregister(void);
void weft_drivers_free(void);

#endif /* WEFT_DRIVERS_H */
