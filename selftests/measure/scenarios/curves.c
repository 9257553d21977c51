// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The exported functions of the curves. */
#include <weft/ed25519.h>
#include <weft/p256.h>
#include <weft/x25519.h>

#include "measure.h"

/* Of a private key and of a shared secret, on each curve. */
#define SIZE 32

static void run_x25519(void)
{
	u8 *peer = scene.published[0], *private = scene.digests[0];

	require(weft_x25519_public_key(peer, SIZE, scene.peer_seed, SIZE));
	measure_deep(weft_x25519_generate, private, SIZE, scene.published[1],
		     SIZE);
	measure_deep(weft_x25519_public_key, scene.published[2], SIZE,
		     scene.key, SIZE);
	measure_deep(weft_x25519_shared_secret, scene.digests[1], SIZE,
		     scene.key, SIZE, peer, SIZE);
}

static void run_ed25519(void)
{
	struct weft_ed25519_key *key = scene.context;
	u8 *public = scene.published[1], *signature = scene.published[2];
	size_t size = WEFT_ED25519_SIGNATURE_SIZE;

	measure_deep(weft_ed25519_generate, key, scene.digests[0], SIZE);
	require(weft_ed25519_public_key(key, scene.published[0], SIZE));
	measure_deep(weft_ed25519_setkey, key, scene.key, SIZE);
	measure(weft_ed25519_public_key, key, public, SIZE);
	measure_deep(weft_ed25519_sign, key, signature, size, scene.plain.text,
		     scene.shape.len);
	measure_public(weft_ed25519_verify, public, SIZE, signature, size,
		       scene.plain.text, scene.shape.len);
}

/* Compressed points take the most work. */
static void run_p256(void)
{
	size_t len = WEFT_P256_COMPRESSED_SIZE;
	u8 *peer = scene.digests[0], *point = scene.digests[1];

	/* The whole points, since the glue holds y as well. */
	require(weft_p256_public_key(peer, len, scene.peer_seed, SIZE));
	measure_deep(weft_p256_generate, scene.context, SIZE,
		     scene.published[0], WEFT_P256_POINT_SIZE);
	measure_deep(weft_p256_public_key, scene.published[1],
		     WEFT_P256_POINT_SIZE, scene.key, SIZE);
	measure_deep(weft_p256_shared_secret, scene.context, SIZE, scene.key,
		     SIZE, peer, len);
	measure_public(weft_p256_validate, peer, len);
	measure_public(weft_p256_decompress, point, WEFT_P256_POINT_SIZE, peer,
		       len);
	measure_public(weft_p256_compress, point, len, peer, len);
}

static void run_ecdsa(void)
{
	static const enum weft_hash_algorithm algorithms[] = {
		WEFT_SHA256, WEFT_SHA512, WEFT_SHA3_256, WEFT_BLAKE2B
	};
	enum weft_hash_algorithm algorithm = algorithms[scene.variant];
	u8 *public = scene.published[0], *signature = scene.published[1];
	size_t len = weft_hash_digest_size(algorithm);
	size_t size = WEFT_P256_SIGNATURE_SIZE;

	require(weft_p256_public_key(public, WEFT_P256_COMPRESSED_SIZE,
				     scene.key, SIZE));
	measure_deep(weft_p256_sign, signature, size, scene.key, SIZE,
		     algorithm, scene.plain.text, len);
	measure_public(weft_p256_verify, public, WEFT_P256_COMPRESSED_SIZE,
		       signature, size, scene.plain.text, len);
}

ROWS_OF(scenario) = {
	{ "x25519", run_x25519, FLAT },
	{ "ed25519", run_ed25519, FLAT },
	{ "p256", run_p256, FLAT },
	{ "ecdsa", run_ecdsa, FLAT, 4 },
};
