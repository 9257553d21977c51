// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The exported functions of CBC, and of the modes that build on it, as subjects. */

#include <crypto/scatterwalk.h>
#include <weft/aes-cbc-hmac.h>
#include <weft/aes-cbc.h>
#include <weft/aes-ccm.h>
#include <weft/aes-cmac.h>

#include "exports.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

/* The one of a mode's four functions that suits the subject and the request. */
#define crypt(mode, subject, req, key)                                         \
	((subject)->flat ?                                                     \
		 ((req)->decrypt ? mode##_decrypt : mode##_encrypt)(           \
			 sg_virt((req)->dst), sg_virt((req)->src), (req)->len, \
			 (req)->iv, BLOCK, key) :                              \
		 ((req)->decrypt ? mode##_decrypt_sg : mode##_encrypt_sg)(     \
			 (req)->dst, (req)->src, (req)->len, (req)->iv, BLOCK, \
			 key))

static int cbc(struct subject *subject, struct test_request *req)
{
	struct weft_aes_key *key = room_for(&subject->rooms[STATE], key);
	int err = weft_aes_setkey(key, req->key, req->key_len);

	return err ?: crypt(weft_aes_cbc, subject, req, key);
}

static int cts(struct subject *subject, struct test_request *req)
{
	struct weft_aes_key *key = room_for(&subject->rooms[STATE], key);
	int err = weft_aes_setkey(key, req->key, req->key_len);

	return err ?: crypt(weft_aes_cts, subject, req, key);
}

static int essiv(struct subject *subject, struct test_request *req)
{
	struct weft_aes_essiv_key *key = room_for(&subject->rooms[STATE], key);
	int err = weft_aes_essiv_setkey(key, req->key, req->key_len);

	return err ?: crypt(weft_aes_essiv, subject, req, key);
}

/* Takes each piece as a buffer or as a list, and moves the context about. */
static int cmac_stream(struct subject *subject, struct test_request *req,
		       const struct weft_aes_cmac_key *key)
{
	struct room *room = &subject->rooms[OTHER_STATE],
		    *other = &subject->rooms[STATE];
	struct weft_aes_cmac_ctx *ctx = room_for(room, ctx);
	int err = weft_aes_cmac_init(ctx, key);

	for (size_t done = 0, len; !err && done < req->len; done += len) {
		struct weft_aes_cmac_ctx *copy = room_for(other, copy);
		struct scatterlist head[2];
		struct scatterlist *sg = scatterwalk_ffwd(head, req->src, done);

		len = min_t(size_t, random_length(14), req->len - done);
		if (len <= sg->length && random_below(2))
			err = weft_aes_cmac_update(ctx, sg_virt(sg), len);
		else
			err = weft_aes_cmac_update_sg(ctx, sg, len);

		*copy = *ctx;
		memset(ctx, 0x5c, sizeof(*ctx));
		ctx = copy;
		swap(room, other);
	}
	return err ?: weft_aes_cmac_final(ctx, sg_virt(req->dst), req->tag_len);
}

static int cmac(struct subject *subject, struct test_request *req)
{
	struct weft_aes_cmac_key *key = room_for(&subject->rooms[STATE], key);
	int err = weft_aes_cmac_setkey(key, req->key, req->key_len);

	if (err)
		return err;
	if (!subject->flat)
		return cmac_stream(subject, req, key);
	return weft_aes_cmac(sg_virt(req->dst), req->tag_len, sg_virt(req->src),
			     req->len, key);
}

static int ccm(struct subject *subject, struct test_request *req)
{
	struct weft_aes_ccm_key *key = room_for(&subject->rooms[STATE], key);
	int err =
		weft_aes_ccm_setkey(key, req->key, req->key_len, req->tag_len);
	size_t nonce_len, assoc_len = req->assoc_len;
	const u8 *nonce = nonce_of(subject, req, &nonce_len);
	const u8 *assoc = sg_virt(req->src);
	struct aead_parts parts;

	if (err)
		return err;
	if (subject->flat)
		return (req->decrypt ? weft_aes_ccm_open : weft_aes_ccm_seal)(
			sg_virt(req->dst) + assoc_len, assoc + assoc_len,
			req->len, assoc, assoc_len, nonce, nonce_len, key);

	split_aead_request(&parts, subject, req);
	return (req->decrypt ? weft_aes_ccm_open_sg : weft_aes_ccm_seal_sg)(
		parts.dst, parts.src, req->len, parts.assoc, assoc_len, nonce,
		nonce_len, key);
}

/* Takes the high half of a sequence number out of @assoc, for the trailer. */
static const u8 *cut_out_trailer(struct subject *subject, u8 *assoc, size_t len)
{
	u8 *trailer = room_place(&subject->rooms[OTHER_STATE], len, 1);

	memcpy(trailer, assoc + len, len);
	memcpy(assoc + len, assoc, len);
	return len ? trailer : NULL;
}

/* The request's associated data ends with the IV, as ESP's does. */
static int cbc_hmac(struct subject *subject, struct test_request *req)
{
	struct weft_aes_cbc_hmac_key *key =
		room_for(&subject->rooms[STATE], key);
	int err = weft_aes_cbc_hmac_setkey(key, subject->variant, req->key,
					   req->key_len, req->mac_key,
					   req->mac_key_len, req->tag_len);
	size_t trailer_len = subject->alg->esn_size / 2;
	size_t ad_len = req->assoc_len - trailer_len - BLOCK;
	const u8 *ad, *trailer;
	struct aead_parts parts;

	if (err)
		return err;
	split_aead_request(&parts, subject, req);
	trailer = cut_out_trailer(subject, parts.assoc, trailer_len);
	ad = parts.assoc + trailer_len;

	if (subject->flat)
		return (req->decrypt ? weft_aes_cbc_hmac_open :
				       weft_aes_cbc_hmac_seal)(
			sg_virt(req->dst) + req->assoc_len,
			sg_virt(req->src) + req->assoc_len, req->len, ad,
			ad_len, ad + ad_len, BLOCK, trailer, trailer_len, key);
	return (req->decrypt ? weft_aes_cbc_hmac_open_sg :
			       weft_aes_cbc_hmac_seal_sg)(
		parts.dst, parts.src, req->len, ad, ad_len, ad + ad_len, BLOCK,
		trailer, trailer_len, key);
}

#define KEEPS_IV .keeps_iv = true

ROWS_OF(export_row) = {
	{ "cbc-aes", FLAT, cbc },
	{ "cbc-aes", SG, cbc },
	{ "cts-cbc-aes", FLAT, cts },
	{ "cts-cbc-aes", SG, cts },
	{ "essiv-cbc-aes-sha256", FLAT, essiv, KEEPS_IV },
	{ "essiv-cbc-aes-sha256", SG, essiv, KEEPS_IV },
	{ "cmac-aes", FLAT, cmac },
	{ "cmac-aes", SG, cmac },
	{ "ccm-aes", FLAT, ccm },
	{ "ccm-aes", SG, ccm },
	{ "authenc-hmac-sha1-cbc-aes", FLAT, cbc_hmac, WEFT_SHA1, KEEPS_IV },
	{ "authencesn-hmac-sha256-cbc-aes", SG, cbc_hmac, WEFT_SHA256,
	  KEEPS_IV },
	{ "authencesn-hmac-sha384-cbc-aes", FLAT, cbc_hmac, WEFT_SHA384,
	  KEEPS_IV },
	{ "authenc-hmac-sha512-cbc-aes", SG, cbc_hmac, WEFT_SHA512, KEEPS_IV },
};
