// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The exported functions of ChaCha and Poly1305, as subjects. */

#include <crypto/scatterwalk.h>
#include <linux/string.h>
#include <weft/chacha.h>
#include <weft/chacha20poly1305.h>
#include <weft/poly1305.h>

#include "exports.h"
#include "random.h"

static int chacha_flat(struct subject *subject, struct test_request *req)
{
	const struct algorithm *alg = subject->alg;

	return weft_chacha(subject->variant, sg_virt(req->dst),
			   sg_virt(req->src), req->len, req->iv, alg->iv_size,
			   req->key, req->key_len);
}

static int chacha_sg(struct subject *subject, struct test_request *req)
{
	const struct algorithm *alg = subject->alg;

	return weft_chacha_sg(subject->variant, req->dst, req->src, req->len,
			      req->iv, alg->iv_size, req->key, req->key_len);
}

static int poly1305_flat(struct subject *subject, struct test_request *req)
{
	size_t key_len = min_t(size_t, req->len, WEFT_POLY1305_KEY_SIZE);
	const u8 *key = sg_virt(req->src);

	return weft_poly1305(sg_virt(req->dst), WEFT_POLY1305_TAG_SIZE,
			     key + key_len, req->len - key_len, key, key_len);
}

/* Takes each piece as a buffer or as a list, and moves the context about. */
static int poly1305_stream(struct subject *subject, struct test_request *req)
{
	size_t done = min_t(size_t, req->len, WEFT_POLY1305_KEY_SIZE);
	struct room *room = &subject->rooms[STATE],
		    *other = &subject->rooms[OTHER_STATE];
	struct weft_poly1305_ctx *ctx = room_for(room, ctx);
	u8 *key = room_place(&subject->rooms[KEY], done, 1);
	int err;

	gather(key, req->src, done);
	err = weft_poly1305_init(ctx, key, done);

	while (!err && done < req->len) {
		struct weft_poly1305_ctx *copy = room_for(other, copy);
		size_t len = min_t(size_t, random_length(14), req->len - done);
		struct scatterlist head[2];
		struct scatterlist *sg = scatterwalk_ffwd(head, req->src, done);

		if (len <= sg->length && random_below(2))
			weft_poly1305_update(ctx, sg_virt(sg), len);
		else
			err = weft_poly1305_update_sg(ctx, sg, len);
		done += len;

		*copy = *ctx;
		random_fill(ctx, sizeof(*ctx));
		ctx = copy;
		swap(room, other);
	}
	return err   ?:
		       weft_poly1305_final(ctx, sg_virt(req->dst),
					   WEFT_POLY1305_TAG_SIZE);
}

static int aead_flat(struct subject *subject, struct test_request *req)
{
	const struct algorithm *alg = subject->alg;
	const u8 *assoc = sg_virt(req->src);

	return (req->decrypt ? weft_chacha20poly1305_open :
			       weft_chacha20poly1305_seal)(
		subject->variant, sg_virt(req->dst) + req->assoc_len,
		assoc + req->assoc_len, req->len, assoc, req->assoc_len,
		req->iv, alg->iv_size, req->key, req->key_len);
}

static int aead_sg(struct subject *subject, struct test_request *req)
{
	const struct algorithm *alg = subject->alg;
	struct aead_parts parts;

	split_aead_request(&parts, subject, req);
	return (req->decrypt ? weft_chacha20poly1305_open_sg :
			       weft_chacha20poly1305_seal_sg)(
		subject->variant, parts.dst, parts.src, req->len, parts.assoc,
		req->assoc_len, req->iv, alg->iv_size, req->key, req->key_len);
}

ROWS_OF(export_row) = {
	{ "chacha20", FLAT, chacha_flat, WEFT_CHACHA20 },
	{ "chacha20", SG, chacha_sg, WEFT_CHACHA20 },
	{ "xchacha20", FLAT, chacha_flat, WEFT_XCHACHA20 },
	{ "xchacha20", SG, chacha_sg, WEFT_XCHACHA20 },
	{ "xchacha12", FLAT, chacha_flat, WEFT_XCHACHA12 },
	{ "xchacha12", SG, chacha_sg, WEFT_XCHACHA12 },
	{ "poly1305", FLAT, poly1305_flat },
	{ "poly1305", SG, poly1305_stream },
	{ "rfc7539", FLAT, aead_flat, WEFT_CHACHA20POLY1305 },
	{ "rfc7539", SG, aead_sg, WEFT_CHACHA20POLY1305 },
	{ "xchacha20poly1305", FLAT, aead_flat, WEFT_XCHACHA20POLY1305 },
	{ "xchacha20poly1305", SG, aead_sg, WEFT_XCHACHA20POLY1305 },
};
