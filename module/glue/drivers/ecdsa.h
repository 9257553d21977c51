/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * What the drivers of ECDSA do, whichever type the kernel gives them. They
 * return the errors of the kernel's own.
 */
#ifndef WEFT_ECDSA_H
#define WEFT_ECDSA_H

#include <weft/p384.h>

#include "driver.h"

#define WEFT_ECDSA_MAX_SIZE WEFT_P384_SCALAR_SIZE

struct weft_ecdsa_key {
	u8 point[2 * WEFT_ECDSA_MAX_SIZE];
	bool is_set;
};

/* Of a coordinate, of r and of s. The driver's variant is that in bits. */
static inline size_t weft_ecdsa_size(const struct weft_driver *driver)
{
	return driver->variant / BITS_PER_BYTE;
}

/* Widens a big-endian number of @len bytes to @size, which is no less. */
static inline void weft_ecdsa_widen(u8 *to, size_t size, const u8 *from,
				    size_t len)
{
	memset(to, 0, size - len);
	memcpy(to + size - len, from, len);
}

/* A refused key takes the place of the last one too. */
int weft_ecdsa_set_key(const struct weft_driver *driver,
		       struct weft_ecdsa_key *key, const u8 *encoded,
		       size_t len);

/* @key is set, and @signature is r and then s, big-endian. */
int weft_ecdsa_verify(const struct weft_driver *driver,
		      const struct weft_ecdsa_key *key, const u8 *signature,
		      const u8 *digest, size_t digest_len);

#endif /* WEFT_ECDSA_H */
