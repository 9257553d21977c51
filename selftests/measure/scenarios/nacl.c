// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <weft/nacl.h>
#include <weft/x25519.h>

#include "measure.h"

#define KEY_SIZE WEFT_NACL_KEY_SIZE
#define NONCE scene.nonce, WEFT_NACL_NONCE_SIZE
#define KEY scene.key, KEY_SIZE
#define KEYS KEY, scene.published[0], KEY_SIZE

#define PLAIN scene.plain.text, scene.shape.len
#define OPENED scene.opened.text, scene.shape.len
#define BOX scene.sealed.text, scene.shape.len + TAG_SIZE
#define CIPHERTEXT scene.sealed.text + TAG_SIZE, scene.shape.len
#define TAG scene.sealed.text, TAG_SIZE

/* Both forms make the same box, and each opens the other's. */
#define box_and_open(box, ...)                                              \
	do {                                                                \
		measure_deep(box, BOX, PLAIN, NONCE, __VA_ARGS__);          \
		measure_deep(box##_open_detached, OPENED, TAG, CIPHERTEXT,  \
			     NONCE, __VA_ARGS__);                           \
		measure_deep(box##_detached, CIPHERTEXT, TAG, PLAIN, NONCE, \
			     __VA_ARGS__);                                  \
		measure_deep(box##_open, OPENED, BOX, NONCE, __VA_ARGS__);  \
		expect_round_trip();                                        \
		expect_refusal(scene.nonce,                                 \
			       measure_deep(box##_open, OPENED, BOX, NONCE, \
					    __VA_ARGS__));                  \
	} while (0)

static void run_secretbox(void)
{
	box_and_open(weft_nacl_secretbox, KEY);
}

/* A box opens under the same two keys that made it. */
static void run_box(void)
{
	require(weft_x25519_public_key(scene.published[0], KEY_SIZE,
				       scene.peer_seed, KEY_SIZE));
	measure_deep(weft_nacl_box_precompute, scene.digests[0], KEY_SIZE,
		     KEYS);
	box_and_open(weft_nacl_box, KEYS);
}

ROWS_OF(scenario) = {
	{ "secretbox", run_secretbox, FLAT | LAYERED },
	{ "box", run_box, FLAT | LAYERED },
};
