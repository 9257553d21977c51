// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The exported functions of ChaCha and Poly1305, for errors.c. */

#include <linux/printk.h>
#include <linux/string.h>
#include <weft/chacha.h>
#include <weft/chacha20poly1305.h>

#include "errors.h"

#define CHACHA_ARGUMENTS(f, dst, source)                         \
	(f)->args.variant, dst, source, (f)->args.len, (f)->src, \
		(f)->args.iv_len, (f)->src, (f)->args.key_len
#define AEAD_ARGUMENTS(f, dst, source)                                        \
	(f)->args.variant, dst, source, (f)->args.len, (f)->src, 7, (f)->src, \
		(f)->args.iv_len, (f)->src, (f)->args.key_len

static int chacha(struct fixture *f)
{
	return weft_chacha(CHACHA_ARGUMENTS(f, f->now.dst, f->src));
}

static int chacha_sg(struct fixture *f)
{
	return weft_chacha_sg(CHACHA_ARGUMENTS(f, f->dst_list, f->src_list));
}

static int aead_seal(struct fixture *f)
{
	return weft_chacha20poly1305_seal(
		AEAD_ARGUMENTS(f, f->now.dst, f->src));
}

static int aead_open(struct fixture *f)
{
	return weft_chacha20poly1305_open(
		AEAD_ARGUMENTS(f, f->now.dst, f->src));
}

static int aead_seal_sg(struct fixture *f)
{
	return weft_chacha20poly1305_seal_sg(
		AEAD_ARGUMENTS(f, f->dst_list, f->src_list));
}

static int aead_open_sg(struct fixture *f)
{
	return weft_chacha20poly1305_open_sg(
		AEAD_ARGUMENTS(f, f->dst_list, f->src_list));
}

static int poly1305(struct fixture *f)
{
	return weft_poly1305(f->now.dst, f->args.tag_len, f->src, f->args.len,
			     f->src, f->args.key_len);
}

static int poly1305_init(struct fixture *f)
{
	return weft_poly1305_init(&f->now.ctx, f->src, f->args.key_len);
}

static int start_poly1305(struct fixture *f)
{
	int err =
		weft_poly1305_init(&f->now.ctx, f->src, WEFT_POLY1305_KEY_SIZE);

	weft_poly1305_update(&f->now.ctx, f->src, 21);
	return err;
}

static int poly1305_update_sg(struct fixture *f)
{
	return weft_poly1305_update_sg(&f->now.ctx, f->src_list, f->args.len);
}

static int poly1305_final(struct fixture *f)
{
	int err = weft_poly1305_final(&f->now.ctx, f->now.dst, f->args.tag_len);

	if (!err && memchr_inv(&f->now.ctx, 0, sizeof(f->now.ctx))) {
		pr_err("the context is not wiped\n");
		return -EIO;
	}
	return err;
}

#define CHACHA .key_sizes = SIZES(32), .iv_lens = SIZES(16, 32, 32)
#define CHACHAPOLY .key_sizes = SIZES(32), .iv_lens = SIZES(12, 24)
#define SEAL .len = TEXT_LEN, .max_len = WEFT_CHACHA20POLY1305_MAX_LEN
#define OPEN                                   \
	.len = SEALED_LEN, .min_len = TAG_LEN, \
	.max_len = WEFT_CHACHA20POLY1305_MAX_LEN + TAG_LEN

ROWS_OF(function) = {
	{
		.call = chacha,
		CHACHA,
		.good = { .len = TEXT_LEN },
	},
	{
		.call = chacha_sg,
		CHACHA,
		.good = { .len = TEXT_LEN, TEXT_LISTS },
	},
	{
		.call = aead_seal,
		CHACHAPOLY,
		.good = { SEAL },
	},
	{
		.call = aead_seal_sg,
		CHACHAPOLY,
		.good = { SEAL, SEAL_LISTS },
	},
	{
		.call = aead_open,
		CHACHAPOLY,
		.good = { OPEN },
		.good_result = -EBADMSG,
	},
	{
		.call = aead_open_sg,
		CHACHAPOLY,
		.good = { OPEN, OPEN_LISTS },
		.good_result = -EBADMSG,
	},
	{
		.call = poly1305,
		.key_sizes = SIZES(32),
		.tag_sizes = SIZES(TAG_LEN),
		.good = { .len = TEXT_LEN },
	},
	{
		.call = poly1305_init,
		.key_sizes = SIZES(32),
	},
	{
		.prepare = start_poly1305,
		.call = poly1305_update_sg,
		.good = { .len = TEXT_LEN, .src_room = TEXT_LEN },
	},
	{
		.prepare = start_poly1305,
		.call = poly1305_final,
		.tag_sizes = SIZES(TAG_LEN),
	},
};
