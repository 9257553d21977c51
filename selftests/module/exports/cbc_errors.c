// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The exported functions of CBC, and of the modes that build on it, for errors.c.
 * agile_errors.c has the hashes and tags of CBC with HMAC, and CMAC's dead contexts.
 */

#include "catalogue/catalogue.h"
#include "errors.h"

#define BLOCKS_LEN round_down(TEXT_LEN, WEFT_AES_BLOCK_SIZE)

/* The IV and the data of CBC with HMAC, whose source is rewritten for an open. */
static const u8 zeroes[MAX_WRONG_SIZE];

#define CBC_ARGUMENTS(f) (f)->now.counter, (f)->args.iv_len, &(f)->now.aes_key
#define ESSIV_ARGUMENTS(f) (f)->src, (f)->args.iv_len, &(f)->now.essiv_key
#define CCM_ARGUMENTS(f) \
	(f)->src, 7, (f)->src, (f)->args.iv_len, &(f)->now.ccm_key
#define CBC_HMAC_ARGUMENTS(f, iv_len) \
	zeroes, 7, zeroes, iv_len, zeroes, 4, &(f)->now.cbc_hmac_key

/* Defines @name and its _sg form, which call Weft's functions of those names. */
#define BOTH_FORMS(name, ...)                                       \
	static int name(struct fixture *f)                          \
	{                                                           \
		return weft_aes_##name(BUFFERS(f), __VA_ARGS__);    \
	}                                                           \
                                                                    \
	static int name##_sg(struct fixture *f)                     \
	{                                                           \
		return weft_aes_##name##_sg(LISTS(f), __VA_ARGS__); \
	}

BOTH_FORMS(cbc_encrypt, CBC_ARGUMENTS(f))
BOTH_FORMS(cbc_decrypt, CBC_ARGUMENTS(f))
BOTH_FORMS(cts_encrypt, CBC_ARGUMENTS(f))
BOTH_FORMS(cts_decrypt, CBC_ARGUMENTS(f))
BOTH_FORMS(essiv_encrypt, ESSIV_ARGUMENTS(f))
BOTH_FORMS(essiv_decrypt, ESSIV_ARGUMENTS(f))
BOTH_FORMS(ccm_seal, CCM_ARGUMENTS(f))
BOTH_FORMS(ccm_open, CCM_ARGUMENTS(f))
BOTH_FORMS(cbc_hmac_seal, CBC_HMAC_ARGUMENTS(f, f->args.iv_len))
BOTH_FORMS(cbc_hmac_open, CBC_HMAC_ARGUMENTS(f, f->args.iv_len))

static int essiv_prepare(struct fixture *f)
{
	return weft_aes_essiv_setkey(&f->now.essiv_key, f->src,
				     WEFT_AES_128_KEY_SIZE);
}

static int essiv_setkey(struct fixture *f)
{
	return weft_aes_essiv_setkey(&f->now.essiv_key, f->src,
				     f->args.key_len);
}

static int cmac_prepare(struct fixture *f)
{
	return weft_aes_cmac_setkey(&f->now.cmac.key, f->src,
				    WEFT_AES_128_KEY_SIZE);
}

static int cmac_setkey(struct fixture *f)
{
	return weft_aes_cmac_setkey(&f->now.cmac.key, f->src, f->args.key_len);
}

static int cmac(struct fixture *f)
{
	return weft_aes_cmac(f->now.dst, f->args.tag_len, f->src, f->args.len,
			     &f->now.cmac.key);
}

static int cmac_init(struct fixture *f)
{
	return weft_aes_cmac_init(&f->now.cmac.ctx, &f->now.cmac.key);
}

static int cmac_start(struct fixture *f)
{
	return cmac_prepare(f) ?: cmac_init(f);
}

static int cmac_update_sg(struct fixture *f)
{
	return weft_aes_cmac_update_sg(&f->now.cmac.ctx, f->src_list,
				       f->args.len);
}

static int cmac_final(struct fixture *f)
{
	return weft_aes_cmac_final(&f->now.cmac.ctx, f->now.dst,
				   f->args.tag_len);
}

static int ccm_prepare(struct fixture *f)
{
	return weft_aes_ccm_setkey(&f->now.ccm_key, f->src,
				   WEFT_AES_128_KEY_SIZE, TAG_LEN);
}

static int ccm_setkey(struct fixture *f)
{
	return weft_aes_ccm_setkey(&f->now.ccm_key, f->src, f->args.key_len,
				   f->args.tag_len);
}

static int cbc_hmac_set(struct fixture *f, size_t key_len)
{
	return weft_aes_cbc_hmac_setkey(&f->now.cbc_hmac_key, WEFT_SHA256,
					f->src, key_len, f->src, 20, TAG_LEN);
}

static int cbc_hmac_setkey(struct fixture *f)
{
	return cbc_hmac_set(f, f->args.key_len);
}

/* An open writes nothing unless the tag is right, so this seals the source. */
static int cbc_hmac_prepare(struct fixture *f)
{
	int err = cbc_hmac_set(f, WEFT_AES_128_KEY_SIZE);

	if (err)
		return err;
	return weft_aes_cbc_hmac_seal(f->src, f->src, BLOCKS_LEN,
				      CBC_HMAC_ARGUMENTS(f,
							 WEFT_AES_BLOCK_SIZE));
}

#define CHAIN .has_key = true, .iv_len = 16
#define CBC CHAIN, .len = BLOCKS_LEN, .whole_blocks_only = true
#define CBC_LISTS .src_room = BLOCKS_LEN, .dst_room = BLOCKS_LEN
#define CTS CHAIN, .len = TEXT_LEN, .min_len = 16
#define CMAC .tag_sizes = SIZES(16)

/* The limit is that of the first size of nonce. */
#define CCM(...) \
	.iv_sizes = CCM_NONCE_SIZES, .good = { .has_key = true, __VA_ARGS__ }
#define CCM_SEAL .len = TEXT_LEN, .max_len = SZ_16M - 1
#define CCM_OPEN \
	.len = SEALED_LEN, .min_len = TAG_LEN, .max_len = SZ_16M - 1 + TAG_LEN

#define HMAC_OPEN                                               \
	CHAIN, .len = BLOCKS_LEN + TAG_LEN, .min_len = TAG_LEN, \
	       .whole_blocks_only = true

ROWS_OF(function) = {
	{ aes_prepare, cbc_encrypt, .good = { CBC } },
	{ aes_prepare, cbc_decrypt, .good = { CBC } },
	{ aes_prepare, cbc_encrypt_sg, .good = { CBC, CBC_LISTS } },
	{ aes_prepare, cbc_decrypt_sg, .good = { CBC, CBC_LISTS } },
	{ aes_prepare, cts_encrypt, .good = { CTS } },
	{ aes_prepare, cts_decrypt, .good = { CTS } },
	{ aes_prepare, cts_encrypt_sg, .good = { CTS, TEXT_LISTS } },
	{ aes_prepare, cts_decrypt_sg, .good = { CTS, TEXT_LISTS } },
	{ .call = essiv_setkey, .key_sizes = AES_KEY_SIZES },
	{ essiv_prepare, essiv_encrypt, .good = { CBC } },
	{ essiv_prepare, essiv_decrypt, .good = { CBC } },
	{ essiv_prepare, essiv_encrypt_sg, .good = { CBC, CBC_LISTS } },
	{ essiv_prepare, essiv_decrypt_sg, .good = { CBC, CBC_LISTS } },
	{ .call = cmac_setkey, .key_sizes = AES_KEY_SIZES },
	{ cmac_prepare, cmac, CMAC,
	  .good = { .has_key = true, .len = TEXT_LEN } },
	{ cmac_prepare, cmac_init, .good = { .has_key = true } },
	{ cmac_start, cmac_update_sg,
	  .good = { .len = TEXT_LEN, .src_room = TEXT_LEN } },
	{ cmac_start, cmac_final, CMAC },
	{ .call = ccm_setkey,
	  .key_sizes = AES_KEY_SIZES,
	  .tag_sizes = CCM_TAG_SIZES },
	{ ccm_prepare, ccm_seal, CCM(CCM_SEAL) },
	{ ccm_prepare, ccm_seal_sg, CCM(CCM_SEAL, SEAL_LISTS) },
	{ ccm_prepare, ccm_open, CCM(CCM_OPEN), .good_result = -EBADMSG },
	{ ccm_prepare, ccm_open_sg, CCM(CCM_OPEN, OPEN_LISTS),
	  .good_result = -EBADMSG },
	{ .call = cbc_hmac_setkey, .key_sizes = AES_KEY_SIZES },
	{ cbc_hmac_prepare, cbc_hmac_seal, .good = { CBC } },
	{ cbc_hmac_prepare, cbc_hmac_seal_sg,
	  .good = { CBC, .src_room = BLOCKS_LEN,
		    .dst_room = BLOCKS_LEN + TAG_LEN } },
	{ cbc_hmac_prepare, cbc_hmac_open, .good = { HMAC_OPEN } },
	{ cbc_hmac_prepare, cbc_hmac_open_sg,
	  .good = { HMAC_OPEN, .src_room = BLOCKS_LEN + TAG_LEN,
		    .dst_room = BLOCKS_LEN } },
};
