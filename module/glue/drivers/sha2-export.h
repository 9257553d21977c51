/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * SHA-2's states in the running kernel's own structures. Hardware drivers, such
 * as QAT and Padlock, export whichever driver wins straight into those.
 */
#ifndef WEFT_SHA2_EXPORT_H
#define WEFT_SHA2_EXPORT_H

#include <crypto/hash.h>
#include <crypto/sha2.h>

#include "compat.h"

int weft_sha256_export(struct shash_desc *desc, void *out);
int weft_sha256_import(struct shash_desc *desc, const void *in);
int weft_sha512_export(struct shash_desc *desc, void *out);
int weft_sha512_import(struct shash_desc *desc, const void *in);

/* The same without the buffer, between blocks. The hmac template needs these. */
int weft_sha256_export_core(struct shash_desc *desc, void *out);
int weft_sha256_import_core(struct shash_desc *desc, const void *in);
int weft_sha512_export_core(struct shash_desc *desc, void *out);
int weft_sha512_import_core(struct shash_desc *desc, const void *in);

/* Initializers for a struct shash_alg. */
#define WEFT_SHA2_EXPORT(bits)                                                \
	.statesize =                                                          \
		sizeof(struct sha##bits##_state) + WEFT_EXPORTS_TAIL_LENGTH,  \
	.export = weft_sha##bits##_export, .import = weft_sha##bits##_import, \
	WEFT_SHASH_CORE_STEPS(weft_sha##bits##_export_core,                   \
			      weft_sha##bits##_import_core)

#endif /* WEFT_SHA2_EXPORT_H */
