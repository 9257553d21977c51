/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The algorithms that Weft has drivers for. */
#ifndef WEFT_ALGORITHMS_H
#define WEFT_ALGORITHMS_H

#include <crypto/internal/aead.h>
#include <crypto/internal/hash.h>
#include <crypto/internal/kpp.h>
#include <crypto/internal/skcipher.h>

#include "dispatch/family.h"
#include "sig-type.h"

enum weft_alg_type {
	WEFT_CIPHER,
	WEFT_SKCIPHER,
	WEFT_AEAD,
	WEFT_SHASH,
	WEFT_KPP,
	WEFT_SIG,
};

union weft_alg {
	struct crypto_alg cipher;
	struct skcipher_alg skcipher;
	struct aead_alg aead;
	struct shash_alg shash;
	struct kpp_alg kpp;
	struct weft_sig_alg sig;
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

/* clang-format off */
#define AUTHENC_ROW(row, template, hash, number, family, hmac) \
	row(#template "-hmac-" #hash "-cbc-aes", #template "(hmac(" #hash "),cbc(aes))", \
	    family, AEAD, template##_##hash, number, .parts = { "cbc-aes", hmac })
#define AUTHENC_ROWS(row, ...) \
	AUTHENC_ROW(row, authenc, __VA_ARGS__) AUTHENC_ROW(row, authencesn, __VA_ARGS__)

#ifdef WEFT_LEGACY_HASHES
#define WEFT_SHA1_ALGORITHMS(row) AUTHENC_ROWS(row, sha1, WEFT_SHA1, CBC_HMAC_SHA1, NULL)
#else
#define WEFT_SHA1_ALGORITHMS(row)
#endif

#if WEFT_ECDSA_IS_SIG || WEFT_ECDSA_IS_AKCIPHER
#define WEFT_ECDSA_ALGORITHMS(row) \
	row("ecdsa-nist-p256", "ecdsa-nist-p256", P256, SIG, ecdsa, 256) \
	row("ecdsa-nist-p384", "ecdsa-nist-p384", P384, SIG, ecdsa, 384)
#else
#define WEFT_ECDSA_ALGORITHMS(row)
#endif

/*
 * In the order of registration. A row has the fields of struct weft_algorithm in
 * their order, and those after @alg are optional. For "xts", @alg is weft_xts_alg,
 * which has the sizes and operations. Each tier's driver fills in the rest.
 */
#define WEFT_ALGORITHMS(row) \
	row("chacha20", "chacha20", CHACHA, SKCIPHER, chacha20, WEFT_CHACHA20) \
	row("xchacha20", "xchacha20", CHACHA, SKCIPHER, xchacha, WEFT_XCHACHA20) \
	row("xchacha12", "xchacha12", CHACHA, SKCIPHER, xchacha, WEFT_XCHACHA12) \
	row("poly1305", "poly1305", POLY1305, SHASH, poly1305) \
	row("rfc7539", "rfc7539(chacha20,poly1305)", CHACHAPOLY, AEAD, rfc7539, \
	    .parts = { "chacha20", "poly1305" }) \
	row("rfc7539esp", "rfc7539esp(chacha20,poly1305)", CHACHAPOLY, AEAD, rfc7539esp, \
	    .parts = { "chacha20", "poly1305" }) \
	row("aes", "aes", AES, CIPHER, aes) \
	row("ctr-aes", "ctr(aes)", CTR, SKCIPHER, ctr, .parts = { "aes" }) \
	row("xts-aes", "xts(aes)", XTS, SKCIPHER, xts, .parts = { "aes" }) \
	row("gcm-aes", "gcm(aes)", GCM, AEAD, gcm, .parts = { "ctr-aes" }) \
	row("rfc4106-gcm-aes", "rfc4106(gcm(aes))", GCM, AEAD, rfc4106, .parts = { "gcm-aes" }) \
	row("cbc-aes", "cbc(aes)", CBC, SKCIPHER, cbc, .parts = { "aes" }) \
	row("cts-cbc-aes", "cts(cbc(aes))", CBC, SKCIPHER, cts, .parts = { "cbc-aes" }) \
	row("essiv-cbc-aes-sha256", "essiv(cbc(aes),sha256)", ESSIV, SKCIPHER, essiv, \
	    .parts = { "cbc-aes" }) \
	row("cmac-aes", "cmac(aes)", CMAC, SHASH, cmac, .parts = { "aes" }) \
	row("ccm-aes", "ccm(aes)", CCM, AEAD, ccm, .parts = { "ctr-aes" }) \
	row("sha224", "sha224", SHA256, SHASH, sha256, WEFT_SHA224, 28) \
	row("sha256", "sha256", SHA256, SHASH, sha256, WEFT_SHA256, 32) \
	row("sha384", "sha384", SHA512, SHASH, sha512, WEFT_SHA384, 48) \
	row("sha512", "sha512", SHA512, SHASH, sha512, WEFT_SHA512, 64) \
	row("hmac-sha224", "hmac(sha224)", SHA256, SHASH, hmac_sha256, \
	    WEFT_SHA224, 28, .parts = { "sha224" }) \
	row("hmac-sha256", "hmac(sha256)", SHA256, SHASH, hmac_sha256, \
	    WEFT_SHA256, 32, .parts = { "sha256" }) \
	row("hmac-sha384", "hmac(sha384)", SHA512, SHASH, hmac_sha512, \
	    WEFT_SHA384, 48, .parts = { "sha384" }) \
	row("hmac-sha512", "hmac(sha512)", SHA512, SHASH, hmac_sha512, \
	    WEFT_SHA512, 64, .parts = { "sha512" }) \
	WEFT_SHA1_ALGORITHMS(row) \
	AUTHENC_ROWS(row, sha256, WEFT_SHA256, CBC_HMAC_SHA256, "hmac-sha256") \
	AUTHENC_ROWS(row, sha384, WEFT_SHA384, CBC_HMAC_SHA512, "hmac-sha384") \
	AUTHENC_ROWS(row, sha512, WEFT_SHA512, CBC_HMAC_SHA512, "hmac-sha512") \
	row("sha3-224", "sha3-224", KECCAK, SHASH, sha3, WEFT_SHA3_224, 28) \
	row("sha3-256", "sha3-256", KECCAK, SHASH, sha3, WEFT_SHA3_256, 32) \
	row("sha3-384", "sha3-384", KECCAK, SHASH, sha3, WEFT_SHA3_384, 48) \
	row("sha3-512", "sha3-512", KECCAK, SHASH, sha3, WEFT_SHA3_512, 64) \
	row("blake2s-128", "blake2s-128", BLAKE2S, SHASH, blake2, WEFT_BLAKE2S, 16) \
	row("blake2s-160", "blake2s-160", BLAKE2S, SHASH, blake2, WEFT_BLAKE2S, 20) \
	row("blake2s-224", "blake2s-224", BLAKE2S, SHASH, blake2, WEFT_BLAKE2S, 28) \
	row("blake2s-256", "blake2s-256", BLAKE2S, SHASH, blake2, WEFT_BLAKE2S, 32) \
	row("blake2b-160", "blake2b-160", BLAKE2B, SHASH, blake2, WEFT_BLAKE2B, 20) \
	row("blake2b-256", "blake2b-256", BLAKE2B, SHASH, blake2, WEFT_BLAKE2B, 32) \
	row("blake2b-384", "blake2b-384", BLAKE2B, SHASH, blake2, WEFT_BLAKE2B, 48) \
	row("blake2b-512", "blake2b-512", BLAKE2B, SHASH, blake2, WEFT_BLAKE2B, 64) \
	WEFT_ECDSA_ALGORITHMS(row) \
	row("curve25519", "curve25519", CURVE25519, KPP, curve25519) \
	row("ecdh-nist-p256", "ecdh-nist-p256", P256, KPP, ecdh_p256) \
	row("ecdh-nist-p384", "ecdh-nist-p384", P384, KPP, ecdh_p384)
/* clang-format on */

#define DECLARE_ALG(short_name, name, family, type, alg, ...) \
	extern const union weft_alg weft_##alg##_alg;

WEFT_ALGORITHMS(DECLARE_ALG)

#endif /* WEFT_ALGORITHMS_H */
