/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef WEFT_GLUE_HASH_H
#define WEFT_GLUE_HASH_H

#include "hash/hasher.h"

/*
 * Sets up @hasher in the best tier. Returns false for an unknown algorithm, or a
 * @digest_len that it does not take.
 */
bool weft_best_hasher(struct weft_hasher *hasher,
		      enum weft_hash_algorithm algorithm, size_t digest_len);

/* The same for HMAC, which takes whole digests and no SHAKE. */
bool weft_best_hmac_hasher(struct weft_hasher *hasher,
			   enum weft_hash_algorithm algorithm);

#endif /* WEFT_GLUE_HASH_H */
