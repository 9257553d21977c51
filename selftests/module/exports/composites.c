// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The exported functions that are neither ciphers nor hashes, made to take
 * requests, so that messages can take them through hard conditions. Each is
 * its own reference, when called at ease: curves.c and hash_answers.c show that
 * it is right then.
 */

#include <weft/ed25519.h>
#include <weft/gimli.h>
#include <weft/hmac.h>
#include <weft/x25519.h>

#include "exports.h"
#include "nist-curves.h"
#include "reference.h"

#define KEY_SIZE 32
#define BATCH 19 /* the widest tier's lanes, and some for a narrower one */

static int x25519(struct subject *subject, struct test_request *req)
{
	return weft_x25519_shared_secret(sg_virt(req->dst), req->tag_len,
					 req->key, req->key_len,
					 sg_virt(req->src), req->len);
}

static int ecdh(struct subject *subject, struct test_request *req)
{
	const struct nist_curve *curve = nist_curve_of_size(req->key_len);

	return curve->shared_secret(sg_virt(req->dst), req->tag_len, req->key,
				    req->key_len, sg_virt(req->src), req->len);
}

static int make_point(const struct nist_curve *curve, u8 *bytes)
{
	u8 key[MAX_SCALAR];

	memcpy(key, bytes, curve->size);
	return curve->public_key(bytes, 2 * curve->size, key, curve->size);
}

static int make_p256_point(u8 *bytes)
{
	return make_point(&nist_p256, bytes);
}

static int make_p384_point(u8 *bytes)
{
	return make_point(&nist_p384, bytes);
}

static int ed25519(struct subject *subject, struct test_request *req)
{
	struct weft_ed25519_key *key = room_for(&subject->rooms[STATE], key);
	u8 *public_key = room_place(&subject->rooms[ASSOC], KEY_SIZE, 1);
	u8 *message = sg_virt(req->src), *signature = sg_virt(req->dst);
	int err = weft_ed25519_setkey(key, req->key, req->key_len);

	err = err ?: weft_ed25519_public_key(key, public_key, KEY_SIZE);
	if (!err)
		err = weft_ed25519_sign(key, signature, req->tag_len, message,
					req->len);
	if (err)
		return err;
	return weft_ed25519_verify(public_key, KEY_SIZE, signature,
				   req->tag_len, message, req->len);
}

static int ecdsa(struct subject *subject, struct test_request *req)
{
	const struct nist_curve *curve = nist_curve_of_size(req->key_len);
	size_t compressed_len = 1 + curve->size;
	u8 *public_key = room_place(&subject->rooms[ASSOC], compressed_len, 1);
	u8 *digest = sg_virt(req->src), *signature = sg_virt(req->dst);
	int err = curve->public_key(public_key, compressed_len, req->key,
				    req->key_len);

	if (!err)
		err = curve->sign(signature, req->tag_len, req->key,
				  req->key_len, curve->hash, digest, req->len);
	if (err)
		return err;
	return curve->verify(public_key, compressed_len, signature,
			     req->tag_len, digest, req->len);
}

/* The key is the prefix, and the last message ends with the input. */
static int hash_many(struct subject *subject, struct test_request *req,
		     enum weft_hash_algorithm hash)
{
	size_t len = req->len / BATCH, digests_len = BATCH * req->tag_len;
	u8 *digests = room_place(&subject->rooms[ASSOC], digests_len, 1);
	const u8 *messages[BATCH];
	u8 *sum = sg_virt(req->dst);
	int err;

	for (size_t i = 0; i < BATCH; i++)
		messages[i] = sg_virt(req->src) + req->len - (BATCH - i) * len;
	err = weft_hash_many(hash, digests, digests_len, req->key, req->key_len,
			     messages, BATCH, len);

	memset(sum, 0, req->tag_len);
	for (size_t i = 0; i < digests_len; i++)
		sum[i % req->tag_len] = 3 * sum[i % req->tag_len] + digests[i];
	return err;
}

static int sha256_many(struct subject *subject, struct test_request *req)
{
	return hash_many(subject, req, WEFT_SHA256);
}

static int sha512_many(struct subject *subject, struct test_request *req)
{
	return hash_many(subject, req, WEFT_SHA512);
}

static int hkdf(struct subject *subject, struct test_request *req)
{
	u8 *prk = room_place(&subject->rooms[STATE], KEY_SIZE, 1);
	int err = weft_hkdf_extract(WEFT_SHA256, prk, KEY_SIZE,
				    sg_virt(req->src), req->len, req->key,
				    req->key_len);

	if (err)
		return err;
	return weft_hkdf_expand(WEFT_SHA256, sg_virt(req->dst), req->tag_len,
				prk, KEY_SIZE, req->key, req->key_len);
}

/* Twice, so that it asks for SIMD more than once. */
static int gimli(struct subject *subject, struct test_request *req)
{
	u32 *state = room_place(&subject->rooms[STATE], req->len, sizeof(u32));
	int err;

	memcpy(state, sg_virt(req->src), req->len);
	err = weft_gimli(state, WEFT_GIMLI_WORDS);
	err = err ?: weft_gimli(state, WEFT_GIMLI_WORDS);
	memcpy(sg_virt(req->dst), state, req->len);
	return err;
}

ROWS_OF(reference) = {
	{ "curve25519", x25519 },
	{ "ecdh-nist-p256", ecdh, .make_valid = make_p256_point },
	{ "ecdh-nist-p384", ecdh, .make_valid = make_p384_point },
	{ "ed25519", ed25519 },
	{ "ecdsa", ecdsa },
	{ "ecdsa-p384", ecdsa },
	{ "sha256-many", sha256_many },
	{ "sha512-many", sha512_many },
	{ "hkdf", hkdf },
	{ "gimli", gimli },
};

ROWS_OF(export_row) = {
	{ "curve25519", FLAT, x25519, .is_composite = true },
	{ "ecdh-nist-p256", FLAT, ecdh, .is_composite = true },
	{ "ecdh-nist-p384", FLAT, ecdh, .is_composite = true },
	{ "ed25519", FLAT, ed25519, .is_composite = true },
	{ "ecdsa", FLAT, ecdsa, .is_composite = true },
	{ "ecdsa-p384", FLAT, ecdsa, .is_composite = true },
	{ "sha256-many", FLAT, sha256_many, .is_composite = true },
	{ "sha512-many", FLAT, sha512_many, .is_composite = true },
	{ "hkdf", FLAT, hkdf, .is_composite = true },
	{ "gimli", FLAT, gimli, .is_composite = true },
};
