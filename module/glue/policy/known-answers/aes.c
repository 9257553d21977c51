// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The known answers of AES, CTR, XTS and GCM. */
#include <linux/slab.h>

#include "aes/ctr.h"
#include "aes/xts.h"
#include "gcm/gcm.h"
#include "aes.h"
#include "check.h"
#include "tags/aes.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

static void __init xts_in_place(struct weft_answer_sheet *sheet,
				const struct weft_aes_xts_key *key,
				bool decrypting, size_t len)
{
	struct weft_xts_stream stream;

	weft_xts_stream_start(&stream, sheet->tier, key, decrypting,
			      sheet->pattern + IV_OFFSET);
	weft_xts_stream_update(&stream, sheet->sealed, sheet->sealed, len);
	weft_xts_stream_finish(&stream);
}

/* There and back twice, since a stream has other cores than a whole unit. */
static bool __init xts_round_trip(struct weft_answer_sheet *sheet,
				  const struct weft_aes_xts_key *key,
				  size_t len)
{
	const u8 *iv = sheet->pattern + IV_OFFSET;
	u8 *text = sheet->sealed;

	weft_xts_encrypt(sheet->tier, key, iv, text, sheet->pattern, len);
	weft_record_result(sheet, text, len);
	xts_in_place(sheet, key, true, len);
	xts_in_place(sheet, key, false, len);
	weft_xts_decrypt(sheet->tier, key, iv, text, text, len);
	return !memcmp(text, sheet->pattern, len);
}

/*
 * The results: CTR of @len bytes, the IV encrypted, and XTS of a block more.
 */
static int __init run_aes(struct weft_answer_sheet *sheet, int unused,
			  size_t len)
{
	struct weft_aes_xts_key *key = kmalloc(sizeof(*key), GFP_KERNEL);
	const u8 *iv = sheet->pattern + IV_OFFSET;
	enum weft_tier tier = sheet->tier;
	u8 block[BLOCK];
	bool right;

	if (!key)
		return -ENOMEM;
	weft_xts_expand_key(tier, key, sheet->pattern, 2 * key_size(len));

	memcpy(block, iv, BLOCK);
	weft_ctr_crypt(tier, &key->data.forward, block, sheet->sealed,
		       sheet->pattern, len);
	weft_record_result(sheet, sheet->sealed, len);

	weft_aes_crypt_block(tier, &key->data, false, block, iv);
	weft_record_result(sheet, block, BLOCK);
	weft_aes_crypt_block(tier, &key->data, true, block, block);

	right = !memcmp(block, iv, BLOCK) &&
		xts_round_trip(sheet, key, len + BLOCK);
	kfree(key);
	return right ? 0 : -EBADMSG;
}

const struct weft_known_answer weft_aes_answer __initconst = {
	.run = run_aes,
	WEFT_AES_ANSWER,
};

/*
 * The results: the tag of @len bytes of associated data alone, and the same bytes
 * sealed with a header of up to a block.
 */
static int __init run_gcm(struct weft_answer_sheet *sheet, int unused,
			  size_t len)
{
	struct weft_aes_gcm_key *key = kmalloc(sizeof(*key), GFP_KERNEL);
	struct weft_gcm_params params = {
		.tier = sheet->tier,
		.key = key,
		.nonce = sheet->pattern + IV_OFFSET,
		.ad_len = len,
		.tag_len = WEFT_AES_GCM_TAG_SIZE,
	};
	u8 *tag = sheet->sealed + len;
	bool right;

	if (!key)
		return -ENOMEM;
	weft_gcm_expand_key(sheet->tier, key, sheet->pattern, key_size(len));

	weft_gcm_seal(&params, NULL, NULL, sheet->pattern, tag);
	weft_record_result(sheet, tag, params.tag_len);

	params.ad_len = len % (BLOCK + 1);
	params.len = len;
	weft_gcm_seal(&params, sheet->sealed, sheet->pattern, sheet->pattern,
		      tag);
	weft_record_result(sheet, sheet->sealed, len + params.tag_len);
	right = !weft_gcm_open(&params, sheet->opened, sheet->sealed,
			       sheet->pattern, tag) &&
		!memcmp(sheet->opened, sheet->pattern, len);

	sheet->sealed[len / 2] ^= 1;
	if (!weft_gcm_open(&params, sheet->opened, sheet->sealed,
			   sheet->pattern, tag))
		right = false;
	kfree(key);
	return right ? 0 : -EBADMSG;
}

const struct weft_known_answer weft_gcm_answer __initconst = {
	.run = run_gcm,
	WEFT_GCM_ANSWER,
};
