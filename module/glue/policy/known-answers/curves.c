// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The known answers of the curves. One operation calls its cores
 * hundreds of times, so each is run once. The private key is the pattern's
 * first 32 bytes, and the other input its next 32.
 */
#include "curve25519/ed25519.h"
#include "curve25519/x25519.h"
#include "p256/p256.h"
#include "check.h"
#include "tags/curves.h"

#define INPUT_SIZE 32

/*
 * The results: the secret shared with the input, an Ed25519 public key, and its
 * signature of the input. Only verification reaches some of the field's cores.
 */
static int __init run_curve25519(struct weft_answer_sheet *sheet, int unused,
				 size_t len)
{
	const struct weft_ed25519_tiers tiers = { sheet->tier,
						  WEFT_TIER_generic };
	const u8 *private_key = sheet->pattern,
		 *input = private_key + INPUT_SIZE;
	u8 *secret = sheet->opened, *signature = sheet->sealed;
	struct weft_ed25519_key key;

	if (weft_x25519_mul(sheet->tier, secret, private_key, input) ||
	    weft_ed25519_expand(tiers, &key, private_key) ||
	    weft_ed25519_make_signature(tiers, &key, signature, input,
					INPUT_SIZE) ||
	    weft_ed25519_check_signature(tiers, key.public_key, signature,
					 input, INPUT_SIZE))
		return -EBADMSG;
	weft_record_result(sheet, secret, WEFT_X25519_KEY_SIZE);
	weft_record_result(sheet, key.public_key, sizeof(key.public_key));
	weft_record_result(sheet, signature, WEFT_ED25519_SIGNATURE_SIZE);
	return 0;
}

const struct weft_known_answer weft_curve25519_answer __initconst = {
	.run = run_curve25519,
	WEFT_CURVE25519_ANSWER,
};

/*
 * The results: the public key, and the secret that the input shares with it as
 * a private key. ECDSA has no core that these and Ed25519 lack, and with a
 * broken one it might never find a nonce.
 */
static int __init run_p256(struct weft_answer_sheet *sheet, int unused,
			   size_t len)
{
	u8 *point = sheet->sealed, *secret = sheet->opened;

	if (weft_p256_derive_point(sheet->tier, point, sheet->pattern) ||
	    weft_p256_agree(sheet->tier, secret, sheet->pattern + INPUT_SIZE,
			    point))
		return -EBADMSG;
	weft_record_result(sheet, point, WEFT_P256_POINT_SIZE);
	weft_record_result(sheet, secret, WEFT_P256_SCALAR_SIZE);
	return 0;
}

const struct weft_known_answer weft_p256_answer __initconst = {
	.run = run_p256,
	WEFT_P256_ANSWER,
};
