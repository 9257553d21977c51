/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* From a suite's numbers to Weft's algorithms, and to their limits. */
#ifndef WEFT_HPKE_SUITE_H
#define WEFT_HPKE_SUITE_H

#include "labeled.h"

#include <weft/hpke.h>

static_assert(WEFT_HPKE_MAX_LEN <= WEFT_CHACHA20POLY1305_MAX_LEN, "");

/* Each of these two returns 0 if there is none. */
static inline enum weft_hash_algorithm
hash_of(const struct weft_hpke_suite *suite)
{
	switch (suite->kdf) {
	case WEFT_HPKE_KDF_SHA256:
		return WEFT_SHA256;
	case WEFT_HPKE_KDF_SHA384:
		return WEFT_SHA384;
	case WEFT_HPKE_KDF_SHA512:
		return WEFT_SHA512;
	}
	return 0;
}

static inline enum weft_aead_algorithm
aead_of(const struct weft_hpke_suite *suite)
{
	switch (suite->aead) {
	case WEFT_HPKE_AEAD_AES_128_GCM:
		return WEFT_AEAD_AES_128_GCM;
	case WEFT_HPKE_AEAD_AES_256_GCM:
		return WEFT_AEAD_AES_256_GCM;
	case WEFT_HPKE_AEAD_CHACHA20_POLY1305:
		return WEFT_AEAD_CHACHA20_POLY1305;
	default:
		return 0;
	}
}

static inline struct labeled_kdf kdf_of(const struct weft_hpke_suite *suite)
{
	return (struct labeled_kdf){ hash_of(suite),
				     { 'H', 'P', 'K', 'E', suite->kem >> 8,
				       suite->kem, suite->kdf >> 8, suite->kdf,
				       suite->aead >> 8, suite->aead },
				     10 };
}

static inline bool is_known(const struct weft_hpke_suite *suite)
{
	return weft_hpke_public_key_size(suite->kem) && hash_of(suite) &&
	       (aead_of(suite) || suite->aead == WEFT_HPKE_AEAD_EXPORT_ONLY);
}

/* The output must not land on @kept, which its caller still needs. */
static inline int check_message(const struct weft_hpke_suite *suite, bool sends,
				const u8 *dst, size_t dst_len, struct piece src,
				struct piece ad, struct piece kept)
{
	/* A message shorter than its tag wraps round, to over the limit. */
	size_t len = sends ? src.len : src.len - WEFT_HPKE_TAG_SIZE;
	size_t written = sends ? len + WEFT_HPKE_TAG_SIZE : len;

	if (!aead_of(suite))
		return -EOPNOTSUPP;
	if (len > WEFT_HPKE_MAX_LEN || dst_len < written ||
	    weft_wraps(dst, dst_len) || weft_wraps(ad.bytes, ad.len) ||
	    !weft_can_crypt(dst, written, src.bytes, src.len, kept.bytes,
			    kept.len))
		return -EINVAL;
	return 0;
}

static inline int check_export(const struct weft_hpke_suite *suite,
			       const u8 *out, size_t len, struct piece purpose,
			       struct piece kept)
{
	size_t size = weft_hash_digest_size(hash_of(suite));

	if (len > HKDF_MAX_BLOCKS * size ||
	    !weft_is_apart(out, len, kept.bytes, kept.len) ||
	    !weft_is_apart(purpose.bytes, purpose.len, out, len))
		return -EINVAL;
	return 0;
}

#endif /* WEFT_HPKE_SUITE_H */
