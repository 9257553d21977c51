// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The known answer of ChaCha, Poly1305 and their AEAD. */
#include "chachapoly/chachapoly.h"
#include "trial.h"

/* Seals. The AEAD and the bare cipher must undo it, and a forgery fail. */
static bool __init round_trip(struct weft_trial *trial, size_t len)
{
	const struct weft_chachapoly_params params = {
		.tier = trial->tier,
		.variant = WEFT_XCHACHA20POLY1305,
		.key = trial->pattern,
		.nonce = trial->pattern + WEFT_CHACHA_KEY_SIZE,
		.ad_len = len,
		.len = len,
	};
	/* The AEAD's payload starts at block 1. */
	u8 iv[WEFT_XCHACHA_IV_SIZE] = { [WEFT_XCHACHA20POLY1305_NONCE_SIZE] =
						1 };

	weft_chachapoly_seal(&params, trial->sealed, trial->pattern,
			     trial->pattern);

	trial->sealed[len / 2] ^= 1;
	if (!weft_chachapoly_open(&params, trial->opened, trial->sealed,
				  trial->pattern))
		return false;
	trial->sealed[len / 2] ^= 1;

	if (weft_chachapoly_open(&params, trial->opened, trial->sealed,
				 trial->pattern) ||
	    memcmp(trial->opened, trial->pattern, len))
		return false;

	memset(trial->opened, 0, len);
	memcpy(iv, params.nonce, WEFT_XCHACHA20POLY1305_NONCE_SIZE);
	weft_chacha_crypt(trial->tier, WEFT_XCHACHA20, params.key, iv,
			  trial->opened, trial->sealed, len);
	return !memcmp(trial->opened, trial->pattern, len);
}

static int __init run(struct weft_trial *trial, int unused, size_t len)
{
	const u8 *key = trial->pattern;
	u8 tag[WEFT_POLY1305_TAG_SIZE];

	if (!round_trip(trial, len))
		return -EBADMSG;
	/* In this tier, to try its Poly1305 on a state that is not fresh. */
	weft_poly1305_stream_update(&trial->results, trial->tier, trial->sealed,
				    len + WEFT_CHACHAPOLY_TAG_SIZE);

	/* Short messages take other cores here than they do inside the AEAD. */
	weft_chacha_crypt(trial->tier, WEFT_CHACHA20, key,
			  key + WEFT_CHACHA_KEY_SIZE, trial->opened,
			  trial->pattern, len);
	weft_poly1305_mac(trial->tier, key, tag, trial->opened, len);
	weft_trial_record(trial, tag, sizeof(tag));
	return 0;
}

/*
 * From libsodium. The key is the pattern's first 32 bytes, and the nonce or IV
 * follows it. Each length of the pattern gives two results: what
 * XChaCha20-Poly1305 seals it to, with the same bytes as associated data; and
 * the Poly1305 tag of its ChaCha20 ciphertext.
 */
const struct weft_known_answer weft_chacha_answer __initconst = {
	/* Every count of blocks, up to three of the widest batches. */
	.step = 63,
	.limit = WEFT_TRIAL_BYTES,
	.run = run,
	.tag = { 0xc6, 0xac, 0x08, 0xbc, 0x0a, 0x9a, 0x77, 0x4f, 0xe5, 0xa5,
		 0x97, 0x52, 0xa7, 0x39, 0x21, 0xd4 },
};
