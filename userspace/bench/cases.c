// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "cases.h"
#include "catalogue/catalogue.h"

/* clang-format off */
/* A key's worth, a short packet, a sector, a full packet, a page, a TLS record. */
#define PACKET_SIZES { 32, 64, 512, 1420, 4096, 16384 }

#define CHACHAPOLY(way, op, ...) {					\
	"chacha20-poly1305-" way, "rfc7539", op, .sizes = PACKET_SIZES,	\
	.bulk_target = 1.4, __VA_ARGS__					\
}

#define GCM(bits, way, op, ...) {					\
	"aes-" #bits "-gcm-" way, "gcm-aes", op, .key_len = bits / 8,	\
	.sizes = PACKET_SIZES, __VA_ARGS__				\
}

#define XTS(bits, way, op) {						\
	"aes-" #bits "-xts-" way, "xts-aes", op, .key_len = 2 * bits / 8, \
	.unit = BLOCK_LEN, .sizes = { 32, 64, 512, 4096, 16384 },	\
}

#define CTR(bits) {							\
	"aes-" #bits "-ctr", "ctr-aes", OP_AES_CTR, .key_len = bits / 8, \
	.sizes = PACKET_SIZES,						\
}

#define WHOLE_BLOCKS .unit = BLOCK_LEN, .sizes = { 32, 64, 512, 1424, 4096, 16384 }

#define CBC(bits, mode, algorithm, way, op) {				\
	"aes-" #bits "-" mode "-" way, algorithm, op, .key_len = bits / 8, \
	WHOLE_BLOCKS,							\
}

#define CTS(way, op) {							\
	"aes-256-cts-" way, "cts-cbc-aes", op, .key_len = 32,		\
	.sizes = PACKET_SIZES,						\
}

#define CCM(way, op, ...) {						\
	"aes-128-ccm-" way, "ccm-aes", op, .key_len = 16,		\
	.sizes = PACKET_SIZES, __VA_ARGS__				\
}

#define CBC_WITH(bits, hash, way, op, ...) {				\
	"aes-" #bits "-cbc-hmac-" hash "-" way,				\
	"authenc-hmac-" hash "-cbc-aes", op, .key_len = bits / 8,	\
	WHOLE_BLOCKS, __VA_ARGS__					\
}

#define HASH(name, op) { name, name, op, .sizes = { 32, 64, 4096, 16384 } }
#define MANY(name, op) { name, name, op, .batched = true, .sizes = { 4096 } }

/* The size is that of a signed message, and otherwise the key's. */
#define CURVE(name, algorithm, op, len, library_goals) \
	{ name, algorithm, op, CURVE_LEN, .sizes = { len }, .goals = library_goals }
#define P384(name, algorithm, op, len) \
	{ name, algorithm, op, P384_LEN, .sizes = { len }, .goals = p384 }

static const struct library_goal x25519[] = {
	{ "AWS-LC", 1.0 }, { "HACL*", 1.2 }, { "Linux", 1.2 }, {}
};

static const struct library_goal ed25519[] = {
	{ "AWS-LC", 1.0 }, { "HACL*", 1.0 }, { "libsodium", 1.0 }, {}
};

/* libsodium has no P-256. */
static const struct library_goal p256[] = {
	{ "AWS-LC", 1.0 }, { "HACL*", 1.0 }, {}
};

static const struct library_goal p384[] = { { "AWS-LC", 1.0 }, {} };

const struct bench_case cases[MAX_CASES] = {
	{ "chacha20", "chacha20", OP_CHACHA20, .sizes = PACKET_SIZES },
	{ "xchacha12", "xchacha12", OP_XCHACHA12, .sizes = PACKET_SIZES },
	{ "poly1305", "poly1305", OP_POLY1305, .sizes = PACKET_SIZES,
	  .bulk_target = 1.5 },
	CHACHAPOLY("seal", OP_CHACHA20POLY1305_SEAL),
	CHACHAPOLY("open", OP_CHACHA20POLY1305_OPEN, .opens = true),

	GCM(128, "seal", OP_AES_GCM_SEAL),
	GCM(128, "open", OP_AES_GCM_OPEN, .opens = true),
	GCM(256, "seal", OP_AES_GCM_SEAL),
	GCM(256, "open", OP_AES_GCM_OPEN, .opens = true),
	XTS(128, "encrypt", OP_AES_XTS_ENCRYPT),
	XTS(128, "decrypt", OP_AES_XTS_DECRYPT),
	XTS(256, "encrypt", OP_AES_XTS_ENCRYPT),
	XTS(256, "decrypt", OP_AES_XTS_DECRYPT),
	CTR(128),
	CTR(256),

	CBC(128, "cbc", "cbc-aes", "encrypt", OP_AES_CBC_ENCRYPT),
	CBC(128, "cbc", "cbc-aes", "decrypt", OP_AES_CBC_DECRYPT),
	CBC(256, "cbc", "cbc-aes", "encrypt", OP_AES_CBC_ENCRYPT),
	CBC(256, "cbc", "cbc-aes", "decrypt", OP_AES_CBC_DECRYPT),
	CBC(256, "essiv", "essiv-cbc-aes-sha256", "encrypt", OP_AES_ESSIV_ENCRYPT),
	CBC(256, "essiv", "essiv-cbc-aes-sha256", "decrypt", OP_AES_ESSIV_DECRYPT),
	CTS("encrypt", OP_AES_CTS_ENCRYPT),
	CTS("decrypt", OP_AES_CTS_DECRYPT),
	{ "aes-128-cmac", "cmac-aes", OP_AES_CMAC, .key_len = 16,
	  .sizes = PACKET_SIZES },
	CCM("seal", OP_AES_CCM_SEAL),
	CCM("open", OP_AES_CCM_OPEN, .opens = true),
	CBC_WITH(128, "sha1", "seal", OP_CBC_SHA1_SEAL),
	CBC_WITH(128, "sha1", "open", OP_CBC_SHA1_OPEN, .opens = true),
	CBC_WITH(128, "sha256", "seal", OP_CBC_SHA256_SEAL),
	CBC_WITH(128, "sha256", "open", OP_CBC_SHA256_OPEN, .opens = true),
	CBC_WITH(256, "sha512", "seal", OP_CBC_SHA512_SEAL),
	CBC_WITH(256, "sha512", "open", OP_CBC_SHA512_OPEN, .opens = true),

	HASH("sha256", OP_SHA256),
	HASH("sha512", OP_SHA512),
	HASH("sha3-256", OP_SHA3_256),
	HASH("blake2s-256", OP_BLAKE2S),
	HASH("blake2b-256", OP_BLAKE2B),
	MANY("sha256-many", OP_SHA256_MANY),
	MANY("sha512-many", OP_SHA512_MANY),

	CURVE("x25519-keygen", "curve25519", OP_X25519_KEYGEN, 32, x25519),
	CURVE("x25519-agree", "curve25519", OP_X25519, 32, x25519),
	CURVE("ed25519-keygen", "ed25519", OP_ED25519_KEYGEN, 32, ed25519),
	CURVE("ed25519-sign", "ed25519", OP_ED25519_SIGN, 64, ed25519),
	CURVE("ed25519-verify", "ed25519", OP_ED25519_VERIFY, 64, ed25519),
	CURVE("p256-keygen", "ecdh-nist-p256", OP_P256_KEYGEN, 32, p256),
	CURVE("p256-ecdh", "ecdh-nist-p256", OP_P256_ECDH, 32, p256),
	CURVE("p256-sign", "ecdsa", OP_P256_SIGN, 64, p256),
	CURVE("p256-verify", "ecdsa", OP_P256_VERIFY, 64, p256),
	P384("p384-keygen", "ecdh-nist-p384", OP_P384_KEYGEN, 48),
	P384("p384-ecdh", "ecdh-nist-p384", OP_P384_ECDH, 48),
	P384("p384-sign", "ecdsa-p384", OP_P384_SIGN, 64),
	P384("p384-verify", "ecdsa-p384", OP_P384_VERIFY, 64),

	{ "aes-gcm-key", "gcm-aes", OP_AES_GCM_SEAL, .times_key = true,
	  .sizes = { 16, 32 } },
	{ "aes-xts-key", "xts-aes", OP_AES_XTS_DECRYPT, .times_key = true,
	  .sizes = { 32, 64 } },
	{ "aes-ctr-key", "ctr-aes", OP_AES_CTR, .times_key = true,
	  .sizes = { 16, 32 } },
};
/* clang-format on */

static bool is_timed(const struct algorithm *alg)
{
	for_each_case(c)
		if (!strcmp(c->algorithm, alg->name))
			return true;
	return false;
}

void check_cases(void)
{
	for_each_case(c)
		if (!algorithm_named(c->algorithm))
			errx(EXIT_FAILURE, "the catalogue has no row for %s",
			     c->algorithm);
	for_each_algorithm(alg)
		if (!alg->is_variant && !alg->wraps &&
		    is_timed(alg) == alg->is_untimed)
			errx(EXIT_FAILURE, "%s needs either a case or UNTIMED",
			     alg->name);
}

size_t case_tag_len(const struct bench_case *c)
{
	const struct algorithm *alg = algorithm_named(c->algorithm);

	if (c->opens || verifies(c))
		return 0;
	return makes_key_pair(c) ? alg->public_key_size :
				   first_size(alg->tag_sizes);
}

const struct bench_case *case_named(const char *name)
{
	for_each_case(c)
		if (!strcmp(c->name, name))
			return c;
	return NULL;
}

/* Whether @words are whole words of its name, in a row: "256-gcm". */
bool case_has_words(const struct bench_case *c, const char *words)
{
	size_t len = strlen(words);

	for (const char *at = c->name; *at; at++)
		if ((at == c->name || at[-1] == '-') &&
		    !strncmp(at, words, len) && (!at[len] || at[len] == '-'))
			return true;
	return false;
}

/* Whole Poly1305 blocks, and a byte to either side of whole ChaCha blocks. */
bool in_sweep(size_t len)
{
	return len >= SWEEP_MIN && len <= SWEEP_MAX &&
	       (len % 16 == 0 || len % 64 == 1 || len % 64 == 63);
}

double case_target(const struct bench_case *c, size_t len)
{
	if (c->times_key || is_curve(c) || len < SWEEP_MIN)
		return 0;
	return len >= BULK_LEN && c->bulk_target ? c->bulk_target : TARGET;
}
