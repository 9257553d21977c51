/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The exported functions of one of NIST's curves. Calls are reported by their
 * names, so the includer spells those with FUNCTION() and sizes with SIZE_OF().
 */
#include "measure.h"

/* Compressed points take the most work. */
static void run_ecdh(void)
{
	size_t len = SIZE_OF(COMPRESSED);
	u8 *peer = scene.digests[0], *point = scene.digests[1];

	/* The whole points, since the glue holds y as well. */
	require(FUNCTION(public_key)(peer, len, scene.peer_seed,
				     SIZE_OF(SCALAR)));
	measure_deep(FUNCTION(generate), scene.context, SIZE_OF(SCALAR),
		     scene.published[0], SIZE_OF(POINT));
	measure_deep(FUNCTION(public_key), scene.published[1], SIZE_OF(POINT),
		     scene.key, SIZE_OF(SCALAR));
	measure_deep(FUNCTION(shared_secret), scene.context, SIZE_OF(SCALAR),
		     scene.key, SIZE_OF(SCALAR), peer, len);
	measure_public(FUNCTION(validate), peer, len);
	measure_public(FUNCTION(decompress), point, SIZE_OF(POINT), peer, len);
	measure_public(FUNCTION(compress), point, len, peer, len);
}

static void run_ecdsa(void)
{
	static const enum weft_hash_algorithm algorithms[] = {
		WEFT_SHA256, WEFT_SHA512, WEFT_SHA3_256, WEFT_BLAKE2B
	};
	enum weft_hash_algorithm algorithm = algorithms[scene.variant];
	u8 *public = scene.published[0], *signature = scene.published[1];
	size_t len = weft_hash_digest_size(algorithm);
	size_t size = SIZE_OF(SIGNATURE);

	require(FUNCTION(public_key)(public, SIZE_OF(COMPRESSED), scene.key,
				     SIZE_OF(SCALAR)));
	measure_deep(FUNCTION(sign), signature, size, scene.key,
		     SIZE_OF(SCALAR), algorithm, scene.plain.text, len);
	measure_public(FUNCTION(verify), public, SIZE_OF(COMPRESSED), signature,
		       size, scene.plain.text, len);
}
