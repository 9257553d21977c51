// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The known answers of the curves. One operation calls its cores
 * hundreds of times, so each is run once. The private key is the pattern's
 * start, and the other input as many bytes after that.
 */
#include "curve25519/ed25519.h"
#include "curve25519/x25519.h"
#include "p256/p256.h"
#include "p384/p384.h"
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
 * a private key. ECDSA is left out, since with a broken core it might never find a
 * nonce.
 */
static int __init run_nist(struct weft_answer_sheet *sheet, int size,
			   size_t len)
{
	const bool is_p256 = size == WEFT_P256_SCALAR_SIZE;
	const u8 *key = sheet->pattern, *input = key + size;
	u8 *point = sheet->sealed, *secret = sheet->opened;
	const enum weft_tier tier = sheet->tier;

	if (is_p256 ? weft_p256_derive_point(tier, point, key) ||
			      weft_p256_agree(tier, secret, input, point) :
		      weft_p384_derive_point(tier, point, key) ||
			      weft_p384_agree(tier, secret, input, point))
		return -EBADMSG;
	weft_record_result(sheet, point, 2 * size);
	weft_record_result(sheet, secret, size);
	return 0;
}

WEFT_KNOWN_ANSWER(p256, run_nist, WEFT_P256_SCALAR_SIZE, WEFT_P256_ANSWER);
WEFT_KNOWN_ANSWER(p384, run_nist, WEFT_P384_SCALAR_SIZE, WEFT_P384_ANSWER);
