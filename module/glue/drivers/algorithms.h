/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The algorithms that Weft has drivers for. */
#ifndef WEFT_ALGORITHMS_H
#define WEFT_ALGORITHMS_H

#include <crypto/internal/aead.h>
#include <crypto/internal/hash.h>
#include <crypto/internal/kpp.h>
#include <crypto/internal/skcipher.h>

#include "dispatch/family.h"

enum weft_alg_type {
	WEFT_CIPHER,
	WEFT_SKCIPHER,
	WEFT_AEAD,
	WEFT_SHASH,
	WEFT_KPP,
};

union weft_alg {
	struct crypto_alg cipher;
	struct skcipher_alg skcipher;
	struct aead_alg aead;
	struct shash_alg shash;
	struct kpp_alg kpp;
};

struct weft_algorithm {
	const char *short_name; /* that its drivers' names start with */
	const char *name;
	enum weft_family family;
	enum weft_alg_type type;
	const union weft_alg *alg;
	int variant; /* for the family's mode */
	/* Of a hash, whose other sizes follow from its variant. */
	u8 digest_size;
	/* Others of these, from which a template could build it too. */
	const char *parts[2];
};

/* A set of them is the bits of a word, with one to spare for "auto". */
#define WEFT_MAX_ALGORITHMS (BITS_PER_LONG - 1)

extern const struct weft_algorithm weft_algorithms[];
extern const size_t weft_nr_algorithms;

/* Of one that is there. */
size_t weft_algorithm_index(const char *short_name);

/* A family's sizes and operations. Each driver fills in the rest. */
extern const union weft_alg weft_chacha20_alg, weft_xchacha_alg;
extern const union weft_alg weft_poly1305_alg;
extern const union weft_alg weft_rfc7539_alg, weft_rfc7539esp_alg;
extern const union weft_alg weft_aes_alg, weft_ctr_alg, weft_xts_alg;
extern const union weft_alg weft_gcm_alg, weft_rfc4106_alg;
extern const union weft_alg weft_sha256_alg, weft_sha512_alg;
extern const union weft_alg weft_hmac_sha256_alg, weft_hmac_sha512_alg;
extern const union weft_alg weft_sha3_alg, weft_blake2_alg;
extern const union weft_alg weft_curve25519_alg, weft_ecdh_p256_alg;

#endif /* WEFT_ALGORITHMS_H */
