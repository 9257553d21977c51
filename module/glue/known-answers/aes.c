// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The known answers of the AES modes, from OpenSSL's AES. The key is the start
 * of the pattern, and the IV or nonce lies at IV_OFFSET in it.
 */
#include <linux/slab.h>

#include "aes/ctr.h"
#include "aes/xts.h"
#include "gcm/gcm.h"
#include "trial.h"

#define BLOCK WEFT_AES_BLOCK_SIZE
#define IV_OFFSET 64

/* Every count of blocks up to three groups, and every partial block. */
#define LEN_STEP 13
#define LEN_LIMIT 800

static size_t __init key_size(size_t len)
{
	return WEFT_AES_128_KEY_SIZE + 8 * (len % 3);
}

static bool __init xts_round_trip(struct weft_trial *trial,
				  const struct weft_aes_xts_key *key,
				  size_t len)
{
	const u8 *iv = trial->pattern + IV_OFFSET;
	u8 *text = trial->sealed;

	weft_xts_encrypt(trial->tier, key, iv, text, trial->pattern, len);
	weft_trial_record(trial, text, len);
	weft_xts_decrypt(trial->tier, key, iv, text, text, len);
	return !memcmp(text, trial->pattern, len);
}

/*
 * The results: CTR of @len bytes, the IV encrypted, XTS of a block more, and XTS
 * of a sector, which has cores of its own.
 */
static int __init run_aes(struct weft_trial *trial, int unused, size_t len)
{
	struct weft_aes_xts_key *key = kmalloc(sizeof(*key), GFP_KERNEL);
	const u8 *iv = trial->pattern + IV_OFFSET;
	enum weft_tier tier = trial->tier;
	u8 block[BLOCK];
	bool right;

	if (!key)
		return -ENOMEM;
	weft_xts_expand_key(tier, key, trial->pattern, 2 * key_size(len));

	memcpy(block, iv, BLOCK);
	weft_ctr_crypt(tier, &key->data.forward, block, trial->sealed,
		       trial->pattern, len);
	weft_trial_record(trial, trial->sealed, len);

	weft_aes_crypt_block(tier, &key->data, false, block, iv);
	weft_trial_record(trial, block, BLOCK);
	weft_aes_crypt_block(tier, &key->data, true, block, block);

	right = !memcmp(block, iv, BLOCK) &&
		xts_round_trip(trial, key, len + BLOCK) &&
		xts_round_trip(trial, key, 512);
	kfree(key);
	return right ? 0 : -EBADMSG;
}

const struct weft_known_answer weft_aes_answer __initconst = {
	.step = LEN_STEP,
	.limit = LEN_LIMIT,
	.run = run_aes,
	.tag = { 0xd0, 0x78, 0x09, 0x8f, 0x3c, 0x76, 0x4d, 0xe0, 0xaa, 0xcc,
		 0xb6, 0x28, 0xf9, 0x97, 0x1f, 0xe3 },
};

/* The result: @len bytes sealed, with the same bytes as associated data. */
static int __init run_gcm(struct weft_trial *trial, int unused, size_t len)
{
	struct weft_aes_gcm_key *key = kmalloc(sizeof(*key), GFP_KERNEL);
	const struct weft_gcm_params params = {
		.tier = trial->tier,
		.key = key,
		.nonce = trial->pattern + IV_OFFSET,
		.ad_len = len,
		.len = len,
		.tag_len = WEFT_AES_GCM_TAG_SIZE,
	};
	bool right;

	if (!key)
		return -ENOMEM;
	weft_gcm_expand_key(trial->tier, key, trial->pattern, key_size(len));

	weft_gcm_seal(&params, trial->sealed, trial->pattern, trial->pattern);
	weft_trial_record(trial, trial->sealed, len + params.tag_len);
	right = !weft_gcm_open(&params, trial->opened, trial->sealed,
			       trial->pattern) &&
		!memcmp(trial->opened, trial->pattern, len);

	trial->sealed[len / 2] ^= 1;
	if (!weft_gcm_open(&params, trial->opened, trial->sealed,
			   trial->pattern))
		right = false;
	kfree(key);
	return right ? 0 : -EBADMSG;
}

const struct weft_known_answer weft_gcm_answer __initconst = {
	.step = LEN_STEP,
	.limit = LEN_LIMIT,
	.run = run_gcm,
	.tag = { 0x44, 0x44, 0x2d, 0x3a, 0xe0, 0x0e, 0xf4, 0x84, 0x41, 0xc4,
		 0x5a, 0x41, 0x34, 0xb0, 0x4f, 0x5c },
};
