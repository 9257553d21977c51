/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The drivers that consumers see: one for each algorithm in each tier. */
#ifndef WEFT_REGISTRATION_H
#define WEFT_REGISTRATION_H

/* Between the algorithm and the tier, in a driver's name. */
#define WEFT_DRIVER_INFIX "-weft-"

struct crypto_alg;

/* All that can fail comes first. weft_drivers_free() undoes it, even so. */
int weft_drivers_prepare(void);
void weft_drivers_register(void);
void weft_drivers_unregister(void);
void weft_drivers_free(void);

/* Lets @other win, if it is an offload engine that Weft outranks unasked. */
void weft_drivers_yield_to(const struct crypto_alg *other);

#endif /* WEFT_REGISTRATION_H */
