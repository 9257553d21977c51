// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <string.h>

#include "cases.h"

/* clang-format off */
/* A key's worth, a short packet, a sector, a full packet, a page, a TLS record. */
#define PACKET_SIZES { 32, 64, 512, 1420, 4096, 16384 }

#define CHACHAPOLY(way, op, ...) {					\
	"chacha20-poly1305-" way, op, __VA_ARGS__,			\
	.sizes = PACKET_SIZES, .bulk_target = 1.4,			\
}

#define GCM(bits, way, op, ...) {					\
	"aes-" #bits "-gcm-" way, op, .key_len = bits / 8, __VA_ARGS__,	\
	.sizes = PACKET_SIZES,						\
}

#define XTS(bits, way, op) {						\
	"aes-" #bits "-xts-" way, op, .key_len = 2 * bits / 8,		\
	.unit = BLOCK_LEN, .sizes = { 32, 64, 512, 4096, 16384 },	\
}

#define CTR(bits) {							\
	"aes-" #bits "-ctr", OP_AES_CTR, .key_len = bits / 8,		\
	.sizes = PACKET_SIZES,						\
}

#define HASH(name, op, digest_len) {					\
	name, op, .tag_len = digest_len,				\
	.sizes = { 32, 64, 4096, 16384 },				\
}

#define MANY(name, op, digest_len) {					\
	name, op, .batched = true, .tag_len = digest_len,		\
	.sizes = { 4096 },						\
}

/* The size is that of a signed message, and otherwise the key's. */
#define CURVE(name, op, len, output_len, library_goals) {		\
	name, op, .tag_len = output_len, .sizes = { len },		\
	.goals = library_goals,						\
}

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

const struct bench_case cases[MAX_CASES] = {
	{ "chacha20", OP_CHACHA20, .sizes = PACKET_SIZES },
	{ "xchacha12", OP_XCHACHA12, .sizes = PACKET_SIZES },
	{ "poly1305", OP_POLY1305, .tag_len = TAG_SIZE, .sizes = PACKET_SIZES,
	  .bulk_target = 1.5 },
	CHACHAPOLY("seal", OP_CHACHA20POLY1305_SEAL, .tag_len = TAG_SIZE),
	CHACHAPOLY("open", OP_CHACHA20POLY1305_OPEN, .opens = true),

	GCM(128, "seal", OP_AES_GCM_SEAL, .tag_len = TAG_SIZE),
	GCM(128, "open", OP_AES_GCM_OPEN, .opens = true),
	GCM(256, "seal", OP_AES_GCM_SEAL, .tag_len = TAG_SIZE),
	GCM(256, "open", OP_AES_GCM_OPEN, .opens = true),
	XTS(128, "encrypt", OP_AES_XTS_ENCRYPT),
	XTS(128, "decrypt", OP_AES_XTS_DECRYPT),
	XTS(256, "encrypt", OP_AES_XTS_ENCRYPT),
	XTS(256, "decrypt", OP_AES_XTS_DECRYPT),
	CTR(128),
	CTR(256),

	HASH("sha256", OP_SHA256, DIGEST_LEN),
	HASH("sha512", OP_SHA512, SHA512_DIGEST_LEN),
	HASH("sha3-256", OP_SHA3_256, DIGEST_LEN),
	HASH("blake2s-256", OP_BLAKE2S, DIGEST_LEN),
	HASH("blake2b-256", OP_BLAKE2B, DIGEST_LEN),
	MANY("sha256-many", OP_SHA256_MANY, DIGEST_LEN),
	MANY("sha512-many", OP_SHA512_MANY, SHA512_DIGEST_LEN),

	CURVE("x25519-keygen", OP_X25519_KEYGEN, 32, CURVE_LEN, x25519),
	CURVE("x25519-agree", OP_X25519, 32, CURVE_LEN, x25519),
	CURVE("ed25519-keygen", OP_ED25519_KEYGEN, 32, CURVE_LEN, ed25519),
	CURVE("ed25519-sign", OP_ED25519_SIGN, 64, SIGNATURE_LEN, ed25519),
	CURVE("ed25519-verify", OP_ED25519_VERIFY, 64, 0, ed25519),
	CURVE("p256-keygen", OP_P256_KEYGEN, 32, P256_POINT_LEN, p256),
	CURVE("p256-ecdh", OP_P256_ECDH, 32, CURVE_LEN, p256),
	CURVE("p256-sign", OP_P256_SIGN, 64, SIGNATURE_LEN, p256),
	CURVE("p256-verify", OP_P256_VERIFY, 64, 0, p256),

	{ "aes-gcm-key", OP_AES_GCM_SEAL, .times_key = true,
	  .tag_len = TAG_SIZE, .sizes = { 16, 32 } },
	{ "aes-xts-key", OP_AES_XTS_DECRYPT, .times_key = true,
	  .sizes = { 32, 64 } },
	{ "aes-ctr-key", OP_AES_CTR, .times_key = true,
	  .sizes = { 16, 32 } },
};
/* clang-format on */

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
