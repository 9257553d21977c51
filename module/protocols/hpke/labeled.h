/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* HKDF with the labels of RFC 9180, section 4. */
#ifndef WEFT_HPKE_LABELED_H
#define WEFT_HPKE_LABELED_H

#include "overlap.h"
#include "protocol-platform.h"

#include <weft/hash.h>

#define HKDF_MAX_BLOCKS 255

struct piece {
	const u8 *bytes;
	size_t len;
};

#define PIECE(bytes, len) ((struct piece){ bytes, len })
#define NOTHING PIECE(NULL, 0)

struct labeled_kdf {
	enum weft_hash_algorithm hash;
	u8 suite_id[10];
	u8 suite_id_len;
};

/* @prk is as long as a digest, here and below. It may overlap the inputs. */
int weft_hpke_extract(const struct labeled_kdf *kdf, u8 *prk, struct piece salt,
		      const char *label, struct piece ikm);
/*
 * The info is all of @count pieces. @len is at most %HKDF_MAX_BLOCKS digests,
 * and if it is at most one, @out may be @prk.
 */
int weft_hpke_expand(const struct labeled_kdf *kdf, u8 *out, size_t len,
		     const u8 *prk, const char *label, const struct piece *info,
		     size_t count);

#endif /* WEFT_HPKE_LABELED_H */
