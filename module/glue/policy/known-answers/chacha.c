// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The known answer of ChaCha, Poly1305 and their AEAD. */
#include "chachapoly/chachapoly.h"
#include "check.h"
#include "tags/chacha.h"

/* Seals. The AEAD and the bare cipher must undo it, and a forgery fail. */
static bool __init round_trip(struct weft_answer_sheet *sheet, size_t len)
{
	const struct weft_chachapoly_params params = {
		.tier = sheet->tier,
		.variant = WEFT_XCHACHA20POLY1305,
		.key = sheet->pattern,
		.nonce = sheet->pattern + WEFT_CHACHA_KEY_SIZE,
		.ad_len = len,
		.len = len,
	};
	/* The AEAD's payload starts at block 1. */
	u8 iv[WEFT_XCHACHA_IV_SIZE] = { [WEFT_XCHACHA20POLY1305_NONCE_SIZE] =
						1 };

	weft_chachapoly_seal(&params, sheet->sealed, sheet->pattern,
			     sheet->pattern);

	sheet->sealed[len / 2] ^= 1;
	if (!weft_chachapoly_open(&params, sheet->opened, sheet->sealed,
				  sheet->pattern))
		return false;
	sheet->sealed[len / 2] ^= 1;

	if (weft_chachapoly_open(&params, sheet->opened, sheet->sealed,
				 sheet->pattern) ||
	    memcmp(sheet->opened, sheet->pattern, len))
		return false;

	memset(sheet->opened, 0, len);
	memcpy(iv, params.nonce, WEFT_XCHACHA20POLY1305_NONCE_SIZE);
	weft_chacha_crypt(sheet->tier, WEFT_XCHACHA20, params.key, iv,
			  sheet->opened, sheet->sealed, len);
	return !memcmp(sheet->opened, sheet->pattern, len);
}

static int __init run(struct weft_answer_sheet *sheet, int unused, size_t len)
{
	const u8 *key = sheet->pattern;
	u8 tag[WEFT_POLY1305_TAG_SIZE];

	if (!round_trip(sheet, len))
		return -EBADMSG;
	/* In this tier, to try its Poly1305 on a state that is not fresh. */
	weft_poly1305_stream_update(&sheet->results, sheet->tier, sheet->sealed,
				    len + WEFT_CHACHAPOLY_TAG_SIZE);

	/* Short messages take other cores here than they do inside the AEAD. */
	weft_chacha_crypt(sheet->tier, WEFT_CHACHA20, key,
			  key + WEFT_CHACHA_KEY_SIZE, sheet->opened,
			  sheet->pattern, len);
	weft_poly1305_mac(sheet->tier, key, tag, sheet->opened, len);
	weft_record_result(sheet, tag, sizeof(tag));
	return 0;
}

/*
 * The key is the pattern's first 32 bytes, and the nonce or IV
 * follows it. Each length of the pattern gives two results: what
 * XChaCha20-Poly1305 seals it to, with the same bytes as associated data; and
 * the Poly1305 tag of its ChaCha20 ciphertext.
 */
const struct weft_known_answer weft_chachapoly_answer __initconst = {
	.run = run,
	WEFT_CHACHAPOLY_ANSWER,
};
