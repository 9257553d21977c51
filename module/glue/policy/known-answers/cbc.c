// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The known answers of the modes that chain. */
#include <linux/slab.h>

#include "aes/ccm.h"
#include "aes/cmac.h"
#include "cbc-hmac/cbc-hmac.h"
#include "aes.h"
#include "check.h"
#include "tags/cbc.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

static bool __init cbc_round_trip(struct weft_answer_sheet *sheet,
				  const struct weft_aes_key *key, size_t len)
{
	struct weft_cbc_params params = { .tier = sheet->tier, .key = key };
	u8 iv[BLOCK];

	memcpy(iv, sheet->pattern + IV_OFFSET, BLOCK);
	weft_cbc_crypt(&params, iv, sheet->sealed, sheet->pattern, len);
	weft_record_result(sheet, sheet->sealed, len);

	params.decrypting = true;
	memcpy(iv, sheet->pattern + IV_OFFSET, BLOCK);
	weft_cbc_crypt(&params, iv, sheet->sealed, sheet->sealed, len);
	return !memcmp(sheet->sealed, sheet->pattern, len);
}

static bool __init ccm_round_trip(struct weft_answer_sheet *sheet,
				  const struct weft_aes_schedule *forward,
				  size_t len)
{
	const struct weft_ccm_params params = {
		.tier = sheet->tier,
		.forward = forward,
		.nonce = sheet->pattern + IV_OFFSET,
		.nonce_len = WEFT_AES_CCM_MIN_NONCE_SIZE + len % 7,
		.ad_len = len % (BLOCK + 1),
		.len = len,
		.tag_len = BLOCK,
	};
	u8 *tag = sheet->sealed + len;

	weft_ccm_seal(&params, sheet->sealed, sheet->pattern, sheet->pattern,
		      tag);
	weft_record_result(sheet, sheet->sealed, len + BLOCK);
	return !weft_ccm_open(&params, sheet->opened, sheet->sealed,
			      sheet->pattern, tag) &&
	       !memcmp(sheet->opened, sheet->pattern, len);
}

/* The results: CBC of the whole blocks of @len bytes, and CMAC and CCM of all. */
static int __init run_cbc(struct weft_answer_sheet *sheet, int unused,
			  size_t len)
{
	struct {
		struct weft_aes_key aes;
		struct weft_aes_cmac_key cmac;
	} *keys = kmalloc(sizeof(*keys), GFP_KERNEL);
	const size_t size = key_size(len / BLOCK);
	struct weft_cbc_mac_state state;
	bool right;

	if (!keys)
		return -ENOMEM;
	weft_aes_expand_key(sheet->tier, &keys->aes.forward, &keys->aes.inverse,
			    sheet->pattern, size);
	weft_cmac_expand_key(sheet->tier, &keys->cmac, sheet->pattern, size);

	right = cbc_round_trip(sheet, &keys->aes, round_down(len, BLOCK));
	cbc_mac_start(&state);
	weft_cmac_finish(sheet->tier, &keys->cmac, &state, sheet->pattern, len,
			 sheet->sealed);
	weft_record_result(sheet, sheet->sealed, WEFT_AES_CMAC_SIZE);
	right &= ccm_round_trip(sheet, &keys->aes.forward, len);
	kfree(keys);
	return right ? 0 : -EBADMSG;
}

/* The results: @len bytes sealed, with a header of up to a block. */
static int __init run_interleaved(struct weft_answer_sheet *sheet, int hash,
				  size_t len)
{
	struct weft_aes_cbc_hmac_key *key = kmalloc(sizeof(*key), GFP_KERNEL);
	const struct weft_cbc_hmac_params params = {
		.tiers.interleaved = sheet->tier,
		.key = key,
		.tag_len = BLOCK,
	};
	struct weft_cbc_hmac_stream stream;

	if (!key)
		return -ENOMEM;
	weft_cbc_hmac_expand_cipher_key(WEFT_TIER_generic, key, sheet->pattern,
					key_size(len));
	weft_cbc_hmac_expand_mac_key(WEFT_TIER_generic, key, hash,
				     sheet->pattern, key_size(len));

	weft_cbc_hmac_start(&stream, &params, sheet->pattern + IV_OFFSET);
	weft_cbc_hmac_absorb(&stream, sheet->pattern, len % (BLOCK + 1));
	weft_cbc_hmac_seal(&stream, sheet->sealed, sheet->pattern, len);
	weft_record_result(sheet, sheet->sealed, len + BLOCK);
	kfree(key);
	return 0;
}

WEFT_KNOWN_ANSWER(cbc, run_cbc, 0, WEFT_CBC_ANSWER);
WEFT_KNOWN_ANSWER(cbc_sha256, run_interleaved, WEFT_SHA256,
		  WEFT_CBC_SHA256_ANSWER);
WEFT_KNOWN_ANSWER(cbc_sha512, run_interleaved, WEFT_SHA512,
		  WEFT_CBC_SHA512_ANSWER);
#ifdef WEFT_LEGACY_HASHES
WEFT_KNOWN_ANSWER(cbc_sha1, run_interleaved, WEFT_SHA1, WEFT_CBC_SHA1_ANSWER);
#else
const struct weft_known_answer weft_cbc_sha1_answer __initconst;
#endif
