// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/salsa.h>, as subjects and for errors.c. */

#include <linux/string.h>
#include <weft/salsa.h>

#include "errors.h"
#include "exports.h"

/* An IV is the nonce, and then the counter. */
#define NONCE_LEN(subject) ((subject)->alg->iv_size - sizeof(u64))
#define COUNTER(subject, req) get_unaligned_le64((req)->iv + NONCE_LEN(subject))
#define REQUEST_ARGUMENTS(subject, req)                                   \
	(req)->len, COUNTER(subject, req), (req)->iv, NONCE_LEN(subject), \
		(req)->key, (req)->key_len

/* XSalsa20 as its definition has it. */
static int through_hsalsa20(struct subject *subject, struct test_request *req)
{
	u8 subkey[WEFT_SALSA_KEY_SIZE];
	int err = weft_hsalsa20(subkey, sizeof(subkey), req->iv,
				WEFT_HSALSA20_NONCE_SIZE, req->key,
				req->key_len);

	if (!err)
		err = weft_salsa(WEFT_SALSA20, sg_virt(req->dst),
				 sg_virt(req->src), req->len,
				 COUNTER(subject, req),
				 req->iv + WEFT_HSALSA20_NONCE_SIZE,
				 WEFT_SALSA20_NONCE_SIZE, subkey,
				 sizeof(subkey));
	memzero_explicit(subkey, sizeof(subkey));
	return err;
}

static int salsa_flat(struct subject *subject, struct test_request *req)
{
	if (subject->variant == WEFT_XSALSA20 && req->len % 2)
		return through_hsalsa20(subject, req);
	return weft_salsa(subject->variant, sg_virt(req->dst),
			  sg_virt(req->src), REQUEST_ARGUMENTS(subject, req));
}

static int salsa_scattered(struct subject *subject, struct test_request *req)
{
	return weft_salsa_sg(subject->variant, req->dst, req->src,
			     REQUEST_ARGUMENTS(subject, req));
}

ROWS_OF(export_row) = {
	{ "salsa20", FLAT, salsa_flat, WEFT_SALSA20 },
	{ "salsa20", SG, salsa_scattered, WEFT_SALSA20 },
	{ "xsalsa20", FLAT, salsa_flat, WEFT_XSALSA20 },
	{ "xsalsa20", SG, salsa_scattered, WEFT_XSALSA20 },
};

#define NONCE_AND_KEY(f) (f)->src, (f)->args.iv_len, (f)->src, (f)->args.key_len

static int salsa(struct fixture *f)
{
	return weft_salsa(f->args.variant, f->now.dst, f->src, f->args.len, 0,
			  NONCE_AND_KEY(f));
}

static int salsa_sg(struct fixture *f)
{
	return weft_salsa_sg(f->args.variant, f->dst_list, f->src_list,
			     f->args.len, 0, NONCE_AND_KEY(f));
}

static int hsalsa20(struct fixture *f)
{
	return weft_hsalsa20(f->now.dst, f->args.tag_len, NONCE_AND_KEY(f));
}

#define SALSA .key_sizes = SIZES(32), .iv_lens = SIZES(8, 24)
#define TEXT .len = TEXT_LEN, .max_len = WEFT_SALSA_MAX_LEN

ROWS_OF(function) = {
	{ .call = salsa, SALSA, .good = { TEXT } },
	{ .call = salsa_sg, SALSA, .good = { TEXT, TEXT_LISTS } },
	{
		.call = hsalsa20,
		.key_sizes = SIZES(WEFT_SALSA_KEY_SIZE),
		.tag_sizes = SIZES(WEFT_SALSA_KEY_SIZE),
		.good = { .iv_len = WEFT_HSALSA20_NONCE_SIZE },
	},
};
