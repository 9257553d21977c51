// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The known answers of the curves, from OpenSSL. One operation calls its cores
 * hundreds of times, so each is run once. The private key is the pattern's
 * first 32 bytes, and the other input its next 32.
 */
#include "curve25519/ed25519.h"
#include "curve25519/x25519.h"
#include "p256/p256.h"
#include "trial.h"

#define INPUT_SIZE 32

/*
 * The results: the secret shared with the input, an Ed25519 public key, and its
 * signature of the input. Only verification reaches some of the field's cores.
 */
static int __init run_curve25519(struct weft_trial *trial, int unused,
				 size_t len)
{
	const struct weft_ed25519_tiers tiers = { trial->tier,
						  WEFT_TIER_generic };
	const u8 *private_key = trial->pattern,
		 *input = private_key + INPUT_SIZE;
	u8 *secret = trial->opened, *signature = trial->sealed;
	struct weft_ed25519_key key;

	if (weft_x25519_mul(trial->tier, secret, private_key, input) ||
	    weft_ed25519_expand(tiers, &key, private_key) ||
	    weft_ed25519_make_signature(tiers, &key, signature, input,
					INPUT_SIZE) ||
	    weft_ed25519_check_signature(tiers, key.public_key, signature,
					 input, INPUT_SIZE))
		return -EBADMSG;
	weft_trial_record(trial, secret, WEFT_X25519_KEY_SIZE);
	weft_trial_record(trial, key.public_key, sizeof(key.public_key));
	weft_trial_record(trial, signature, WEFT_ED25519_SIGNATURE_SIZE);
	return 0;
}

const struct weft_known_answer weft_curve25519_answer __initconst = {
	.step = 1,
	.limit = 1,
	.run = run_curve25519,
	.tag = { 0x72, 0xed, 0x8c, 0x0e, 0x43, 0x87, 0x70, 0xd6, 0xf2, 0x26,
		 0xf2, 0x86, 0x83, 0xfb, 0x28, 0xfe },
};

/*
 * The results: the public key, and the secret that the input shares with it as
 * a private key. ECDSA has no core that these and Ed25519 lack, and with a
 * broken one it might never find a nonce.
 */
static int __init run_p256(struct weft_trial *trial, int unused, size_t len)
{
	u8 *point = trial->sealed, *secret = trial->opened;

	if (weft_p256_derive_point(trial->tier, point, trial->pattern) ||
	    weft_p256_agree(trial->tier, secret, trial->pattern + INPUT_SIZE,
			    point))
		return -EBADMSG;
	weft_trial_record(trial, point, WEFT_P256_POINT_SIZE);
	weft_trial_record(trial, secret, WEFT_P256_SCALAR_SIZE);
	return 0;
}

const struct weft_known_answer weft_p256_answer __initconst = {
	.step = 1,
	.limit = 1,
	.run = run_p256,
	.tag = { 0x45, 0x43, 0xdb, 0x76, 0x9d, 0x50, 0x38, 0xa3, 0x14, 0xcd,
		 0x77, 0x73, 0x36, 0x53, 0x6b, 0x27 },
};
