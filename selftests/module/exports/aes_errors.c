// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The exported functions of AES, for errors.c. */

#include "catalogue/catalogue.h"
#include "errors.h"

#define CTR_ARGUMENTS(f) (f)->now.counter, (f)->args.iv_len, &(f)->now.aes_key
#define XTS_ARGUMENTS(f) (f)->src, (f)->args.iv_len, &(f)->now.xts_key
#define GCM_ARGUMENTS(f) \
	(f)->src, 7, (f)->src, (f)->args.iv_len, &(f)->now.gcm_key

int aes_prepare(struct fixture *f)
{
	return weft_aes_setkey(&f->now.aes_key, f->src, WEFT_AES_128_KEY_SIZE);
}

static int aes_setkey(struct fixture *f)
{
	return weft_aes_setkey(&f->now.aes_key, f->src, f->args.key_len);
}

static int block_encrypt(struct fixture *f)
{
	return weft_aes_encrypt(BUFFERS(f), &f->now.aes_key);
}

static int block_decrypt(struct fixture *f)
{
	return weft_aes_decrypt(BUFFERS(f), &f->now.aes_key);
}

static int ctr(struct fixture *f)
{
	return weft_aes_ctr(BUFFERS(f), CTR_ARGUMENTS(f));
}

static int ctr_sg(struct fixture *f)
{
	return weft_aes_ctr_sg(LISTS(f), CTR_ARGUMENTS(f));
}

static int xts_prepare(struct fixture *f)
{
	return weft_aes_xts_setkey(&f->now.xts_key, f->src,
				   2 * WEFT_AES_128_KEY_SIZE);
}

static int xts_setkey(struct fixture *f)
{
	return weft_aes_xts_setkey(&f->now.xts_key, f->src, f->args.key_len);
}

static int xts_encrypt(struct fixture *f)
{
	return weft_aes_xts_encrypt(BUFFERS(f), XTS_ARGUMENTS(f));
}

static int xts_decrypt(struct fixture *f)
{
	return weft_aes_xts_decrypt(BUFFERS(f), XTS_ARGUMENTS(f));
}

static int xts_encrypt_sg(struct fixture *f)
{
	return weft_aes_xts_encrypt_sg(LISTS(f), XTS_ARGUMENTS(f));
}

static int xts_decrypt_sg(struct fixture *f)
{
	return weft_aes_xts_decrypt_sg(LISTS(f), XTS_ARGUMENTS(f));
}

static int gcm_prepare(struct fixture *f)
{
	return weft_aes_gcm_setkey(&f->now.gcm_key, f->src,
				   WEFT_AES_128_KEY_SIZE, TAG_LEN);
}

static int gcm_setkey(struct fixture *f)
{
	return weft_aes_gcm_setkey(&f->now.gcm_key, f->src, f->args.key_len,
				   f->args.tag_len);
}

static int gcm_seal(struct fixture *f)
{
	return weft_aes_gcm_seal(BUFFERS(f), GCM_ARGUMENTS(f));
}

static int gcm_open(struct fixture *f)
{
	return weft_aes_gcm_open(BUFFERS(f), GCM_ARGUMENTS(f));
}

static int gcm_seal_sg(struct fixture *f)
{
	return weft_aes_gcm_seal_sg(LISTS(f), GCM_ARGUMENTS(f));
}

static int gcm_open_sg(struct fixture *f)
{
	return weft_aes_gcm_open_sg(LISTS(f), GCM_ARGUMENTS(f));
}

static int gmac(struct fixture *f)
{
	return weft_aes_gmac(f->now.dst, f->args.tag_len, f->src, f->args.len,
			     GCM_ARGUMENTS(f));
}

#define BLOCK .has_key = true, .len = 16, .min_len = 16, .max_len = 16
#define CTR .has_key = true, .len = TEXT_LEN, .iv_len = 16
#define XTS CTR, .min_len = 16
#define GCM .has_key = true, .iv_len = 12
#define SEAL GCM, .len = TEXT_LEN, .max_len = WEFT_AES_GCM_MAX_LEN
#define OPEN                                        \
	GCM, .len = SEALED_LEN, .min_len = TAG_LEN, \
	     .max_len = WEFT_AES_GCM_MAX_LEN + TAG_LEN

ROWS_OF(function) = {
	{ .call = aes_setkey, .key_sizes = AES_KEY_SIZES },
	{ aes_prepare, block_encrypt, .good = { BLOCK } },
	{ aes_prepare, block_decrypt, .good = { BLOCK } },
	{ aes_prepare, ctr, .good = { CTR } },
	{ aes_prepare, ctr_sg, .good = { CTR, TEXT_LISTS } },
	{ .call = xts_setkey, .key_sizes = XTS_KEY_SIZES },
	{ xts_prepare, xts_encrypt, .good = { XTS } },
	{ xts_prepare, xts_decrypt, .good = { XTS } },
	{ xts_prepare, xts_encrypt_sg, .good = { XTS, TEXT_LISTS } },
	{ xts_prepare, xts_decrypt_sg, .good = { XTS, TEXT_LISTS } },
	{ .call = gcm_setkey,
	  .key_sizes = AES_KEY_SIZES,
	  .tag_sizes = GCM_TAG_SIZES },
	{ gcm_prepare, gcm_seal, .good = { SEAL } },
	{ gcm_prepare, gcm_seal_sg, .good = { SEAL, SEAL_LISTS } },
	{ gcm_prepare, gcm_open, .good = { OPEN }, .good_result = -EBADMSG },
	{ gcm_prepare, gcm_open_sg, .good = { OPEN, OPEN_LISTS },
	  .good_result = -EBADMSG },
	{ gcm_prepare, gmac, .tag_sizes = SIZES(TAG_LEN),
	  .good = { GCM, .len = TEXT_LEN } },
};
