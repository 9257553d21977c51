// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The exported functions of AES, as subjects. Each call expands its key too, so
 * that this is tested in every context.
 */

#include <weft/aes-gcm.h>
#include <weft/aes-xts.h>
#include <weft/aes.h>

#include "exports.h"

static int block_flat(struct subject *subject, struct test_request *req)
{
	struct weft_aes_key *key = room_for(&subject->rooms[STATE], key);

	return weft_aes_setkey(key, req->key, req->key_len) ?:
		       (req->decrypt ? weft_aes_decrypt : weft_aes_encrypt)(
			       sg_virt(req->dst), sg_virt(req->src), req->len,
			       key);
}

static int ctr(struct subject *subject, struct test_request *req)
{
	struct weft_aes_key *key = room_for(&subject->rooms[STATE], key);
	int err = weft_aes_setkey(key, req->key, req->key_len);
	size_t iv_len = subject->alg->iv_size;

	if (err)
		return err;
	if (subject->flat)
		return weft_aes_ctr(sg_virt(req->dst), sg_virt(req->src),
				    req->len, req->iv, iv_len, key);
	return weft_aes_ctr_sg(req->dst, req->src, req->len, req->iv, iv_len,
			       key);
}

static int xts(struct subject *subject, struct test_request *req)
{
	struct weft_aes_xts_key *key = room_for(&subject->rooms[STATE], key);
	int err = weft_aes_xts_setkey(key, req->key, req->key_len);
	size_t iv_len = subject->alg->iv_size;

	if (err)
		return err;
	if (subject->flat)
		return (req->decrypt ? weft_aes_xts_decrypt :
				       weft_aes_xts_encrypt)(sg_virt(req->dst),
							     sg_virt(req->src),
							     req->len, req->iv,
							     iv_len, key);
	return (req->decrypt ? weft_aes_xts_decrypt_sg :
			       weft_aes_xts_encrypt_sg)(
		req->dst, req->src, req->len, req->iv, iv_len, key);
}

static int gcm(struct subject *subject, struct test_request *req)
{
	struct weft_aes_gcm_key *key = room_for(&subject->rooms[STATE], key);
	int err =
		weft_aes_gcm_setkey(key, req->key, req->key_len, req->tag_len);
	size_t iv_len = subject->alg->iv_size, assoc_len = req->assoc_len;
	const u8 *assoc = sg_virt(req->src);
	struct aead_parts parts;

	if (err)
		return err;
	if (subject->flat)
		return (req->decrypt ? weft_aes_gcm_open : weft_aes_gcm_seal)(
			sg_virt(req->dst) + assoc_len, assoc + assoc_len,
			req->len, assoc, assoc_len, req->iv, iv_len, key);

	split_aead_request(&parts, subject, req);
	return (req->decrypt ? weft_aes_gcm_open_sg : weft_aes_gcm_seal_sg)(
		parts.dst, parts.src, req->len, parts.assoc, assoc_len, req->iv,
		iv_len, key);
}

ROWS_OF(export_row) = {
	{ "aes", FLAT, block_flat }, { "ctr-aes", FLAT, ctr },
	{ "ctr-aes", SG, ctr },	     { "xts-aes", FLAT, xts },
	{ "xts-aes", SG, xts },	     { "gcm-aes", FLAT, gcm },
	{ "gcm-aes", SG, gcm },
};
