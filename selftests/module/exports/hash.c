// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The functions of <weft/hash.h> and <weft/hmac.h>, as subjects: a row for each
 * family. hash_answers.c has every algorithm.
 */

#include <crypto/scatterwalk.h>
#include <weft/hmac.h>

#include "exports.h"

union any_ctx {
	struct weft_hash_ctx hash;
	struct weft_hmac_ctx hmac;
};

static bool is_hmac(const struct subject *subject)
{
	return subject->alg->max_key_len && !subject->alg->key_is_optional;
}

/* Takes a piece as a buffer or as a list. */
static int update(union any_ctx *ctx, bool hmac, struct scatterlist *sg,
		  size_t len)
{
	if (len > sg->length || random_below(2))
		return hmac ? weft_hmac_update_sg(&ctx->hmac, sg, len) :
			      weft_hash_update_sg(&ctx->hash, sg, len);
	return hmac ? weft_hmac_update(&ctx->hmac, sg_virt(sg), len) :
		      weft_hash_update(&ctx->hash, sg_virt(sg), len);
}

/* Moves the context about between the pieces. */
static int stream(struct subject *subject, struct test_request *req)
{
	struct room *room = &subject->rooms[STATE],
		    *other = &subject->rooms[OTHER_STATE];
	bool hmac = is_hmac(subject);
	size_t size = hmac ? sizeof(struct weft_hmac_ctx) :
			     sizeof(struct weft_hash_ctx);
	union any_ctx *ctx = room_place(room, size, __alignof__(*ctx));
	u8 *digest = sg_virt(req->dst);
	int err;

	err = hmac ? weft_hmac_init(&ctx->hmac, subject->variant, req->key,
				    req->key_len) :
		     weft_hash_init(&ctx->hash, subject->variant, req->tag_len,
				    req->key, req->key_len);

	for (size_t done = 0, len; !err && done < req->len; done += len) {
		union any_ctx *copy =
			room_place(other, size, __alignof__(*ctx));
		struct scatterlist head[2];

		len = min_t(size_t, random_length(14), req->len - done);
		err = update(ctx, hmac, scatterwalk_ffwd(head, req->src, done),
			     len);

		memcpy(copy, ctx, size);
		memset(ctx, 0x5c, size);
		ctx = copy;
		swap(room, other);
	}
	if (err)
		return err;
	return hmac ? weft_hmac_final(&ctx->hmac, digest, req->tag_len) :
		      weft_hash_final(&ctx->hash, digest, req->tag_len);
}

static int one_call(struct subject *subject, struct test_request *req)
{
	if (is_hmac(subject))
		return weft_hmac(subject->variant, sg_virt(req->dst),
				 req->tag_len, sg_virt(req->src), req->len,
				 req->key, req->key_len);
	/* There is no such call for a keyed BLAKE2. */
	if (req->key_len)
		return stream(subject, req);
	return weft_hash(subject->variant, sg_virt(req->dst), req->tag_len,
			 sg_virt(req->src), req->len);
}

ROWS_OF(export_row) = {
	{ "sha256", FLAT, one_call, WEFT_SHA256 },
	{ "sha384", SG, stream, WEFT_SHA384 },
	{ "hmac-sha224", SG, stream, WEFT_SHA224 },
	{ "hmac-sha512", FLAT, one_call, WEFT_SHA512 },
	{ "sha3-256", SG, stream, WEFT_SHA3_256 },
	{ "blake2s-160", FLAT, one_call, WEFT_BLAKE2S },
	{ "blake2b-384", SG, stream, WEFT_BLAKE2B },
};
