// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The exported functions of X25519 and Ed25519. */
#include <weft/ed25519.h>
#include <weft/x25519.h>

#include "measure.h"

/* Of a private key and of a shared secret. */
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

ROWS_OF(scenario) = {
	{ "x25519", run_x25519, FLAT },
	{ "ed25519", run_ed25519, FLAT },
};
