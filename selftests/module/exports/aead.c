// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The functions of <weft/aead.h>, as subjects. */

#include <weft/aead.h>

#include "exports.h"

static int aead(struct subject *subject, struct test_request *req)
{
	/* Each overwrites the last, which may be of another size. */
	struct weft_aead_key *key = room_for(&subject->rooms[STATE], key);
	enum weft_aead_algorithm algorithm = subject->variant;
	size_t nonce_len, assoc_len = req->assoc_len;
	const u8 *nonce = nonce_of(subject, req, &nonce_len);
	size_t dst_len = req->decrypt ? req->len - req->tag_len :
					req->len + req->tag_len;
	const u8 *assoc = sg_virt(req->src);
	struct aead_parts parts;
	int err;

	/* GCM and CCM are an algorithm for each size of key. */
	if (algorithm == WEFT_AEAD_AES_128_GCM ||
	    algorithm == WEFT_AEAD_AES_128_CCM)
		algorithm += (req->key_len - WEFT_AES_128_KEY_SIZE) / 8;
	err = weft_aead_setkey(key, algorithm, req->key, req->key_len);
	if (err)
		return err;
	if (subject->flat)
		return (req->decrypt ? weft_aead_open : weft_aead_seal)(
			sg_virt(req->dst) + assoc_len, dst_len,
			assoc + assoc_len, req->len, assoc, assoc_len, nonce,
			nonce_len, key);

	split_aead_request(&parts, subject, req);
	return (req->decrypt ? weft_aead_open_sg : weft_aead_seal_sg)(
		parts.dst, dst_len, parts.src, req->len, parts.assoc, assoc_len,
		nonce, nonce_len, key);
}

ROWS_OF(export_row) = {
	{ "gcm-aes", AGILE_FLAT, aead, WEFT_AEAD_AES_128_GCM },
	{ "gcm-aes", AGILE_SG, aead, WEFT_AEAD_AES_128_GCM },
	{ "ccm-aes", AGILE_FLAT, aead, WEFT_AEAD_AES_128_CCM },
	{ "ccm-aes", AGILE_SG, aead, WEFT_AEAD_AES_128_CCM },
	{ "rfc7539", AGILE_FLAT, aead, WEFT_AEAD_CHACHA20_POLY1305 },
	{ "xchacha20poly1305", AGILE_SG, aead, WEFT_AEAD_XCHACHA20_POLY1305 },
};
