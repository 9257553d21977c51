// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "salsa/salsa.h"
#include "poison.h"

static void run_salsa_modes(size_t len)
{
	/* Half the counters carry. */
	const struct weft_salsa_params params = {
		.tier = tier,
		.variant = choose(2) ? WEFT_SALSA20 : WEFT_XSALSA20,
		.key = secret.key,
		.nonce = secret.iv,
		.counter = -choose(2 * len / WEFT_SALSA_BLOCK_SIZE + 1),
		.len = len,
	};
	struct weft_salsa_stream stream;
	u8 subkey[WEFT_SALSA_KEY_SIZE] = {};

	watch(weft_salsa_derive, subkey, secret.key, secret.iv);
	expect_poisoned(subkey);

	watch(weft_salsa_crypt, &params, secret.output, secret.plaintext);
	watch(weft_salsa_stream_start, &stream, &params);
	for_each_piece(at, piece, len, 1)
		watch(weft_salsa_stream_update, &stream, secret.output + at,
		      secret.output + at, piece);
	watch(weft_salsa_stream_finish, &stream);

	weft_salsa_stream_start(&stream, &params);
	watch(weft_salsa_run, &stream.run, secret.output, secret.plaintext,
	      choose(stream.run.remaining + 1));
	weft_salsa_stream_finish(&stream);
}
GROUP(run_salsa_modes, CHACHA, CIPHER_LENGTHS);
