// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Weft, through the one-shot mode functions that its drivers call. */
#include <err.h>

#include "aes/ctr.h"
#include "aes/xts.h"
#include "blake2/blake2.h"
#include "chachapoly/chachapoly.h"
#include "curve25519/ed25519.h"
#include "curve25519/x25519.h"
#include "contender.h"
#include "gcm/gcm.h"
#include "harness.h"
#include "keccak/keccak.h"
#include "message.h"
#include "p256/p256.h"
#include "sha2/sha2.h"

/* The drivers align their keys so. */
static _Alignas(64) struct weft_aes_schedule ctr_key;
static _Alignas(64) struct weft_aes_xts_key xts_key;
static _Alignas(64) struct weft_aes_gcm_key gcm_key;
static struct weft_ed25519_key ed25519_key;

static struct {
	u8 texts[BATCH * MAX_LEN];
	u8 digests[BATCH * MAX_TAG_LEN];
	const u8 *messages[BATCH];
} batch __aligned(64);

const char *tier_name(int tier)
{
	return tier < WEFT_NR_TIERS ? weft_tier_name(tier) : NULL;
}

static enum weft_family family_of(enum operation operation)
{
	static const enum weft_family families[] = {
		[OP_CHACHA20] = WEFT_FAMILY_CHACHA,
		[OP_XCHACHA12] = WEFT_FAMILY_CHACHA,
		[OP_POLY1305] = WEFT_FAMILY_POLY1305,
		[OP_CHACHA20POLY1305_SEAL] = WEFT_FAMILY_CHACHAPOLY,
		[OP_CHACHA20POLY1305_OPEN] = WEFT_FAMILY_CHACHAPOLY,
		[OP_AES_CTR] = WEFT_FAMILY_CTR,
		[OP_AES_XTS_ENCRYPT] = WEFT_FAMILY_XTS,
		[OP_AES_XTS_DECRYPT] = WEFT_FAMILY_XTS,
		[OP_AES_GCM_SEAL] = WEFT_FAMILY_GCM,
		[OP_AES_GCM_OPEN] = WEFT_FAMILY_GCM,
		[OP_SHA256] = WEFT_FAMILY_SHA256,
		[OP_SHA256_MANY] = WEFT_FAMILY_SHA256_MANY,
		[OP_SHA512] = WEFT_FAMILY_SHA512,
		[OP_SHA512_MANY] = WEFT_FAMILY_SHA512_MANY,
		[OP_SHA3_256] = WEFT_FAMILY_KECCAK,
		[OP_BLAKE2S] = WEFT_FAMILY_BLAKE2S,
		[OP_BLAKE2B] = WEFT_FAMILY_BLAKE2B,
		[OP_X25519_KEYGEN... OP_ED25519_VERIFY] =
			WEFT_FAMILY_CURVE25519,
		[OP_P256_KEYGEN... OP_P256_VERIFY] = WEFT_FAMILY_P256,
	};

	return families[operation];
}

unsigned int tiers_of(enum operation operation)
{
	/* Asking the CPU traps in a virtual machine. */
	static unsigned int known[WEFT_NR_FAMILIES];
	enum weft_family family = family_of(operation);

	if (!known[family])
		known[family] = harness_tiers(family);
	return known[family];
}

int best_tier(enum operation operation)
{
	enum weft_family family = family_of(operation);
	enum weft_tier tier, best = WEFT_TIER_generic;
	/* One more than the tier, once it is known. */
	static int known[WEFT_NR_FAMILIES];

	if (!known[family]) {
		for_each_tier(tier)
			if (tiers_of(operation) & 1U << tier &&
			    harness_rank(family, tier) >
				    harness_rank(family, best))
				best = tier;
		known[family] = best + 1;
	}
	return known[family] - 1;
}

int base_tier(int tier)
{
	return WEFT_BASE_TIER(tier);
}

int tier_named(const char *name)
{
	enum weft_tier tier = harness_tier_by_name(name);

	if (tier == WEFT_NR_TIERS)
		errx(2, "there is no tier '%s'; see --help", name);
	return tier;
}

static bool chacha20(const struct job *job)
{
	weft_chacha_crypt(job->tier, WEFT_CHACHA20, job->key, job->iv,
			  job->text, job->text, job->len);
	return true;
}

static bool xchacha12(const struct job *job)
{
	weft_chacha_crypt(job->tier, WEFT_XCHACHA12, job->key, job->iv,
			  job->text, job->text, job->len);
	return true;
}

static bool poly1305(const struct job *job)
{
	weft_poly1305_mac(job->tier, job->key, job_tag_out(job), job->text,
			  job->len);
	return true;
}

static struct weft_chachapoly_params chachapoly_params(const struct job *job)
{
	return (struct weft_chachapoly_params){
		.tier = job->tier,
		.variant = WEFT_CHACHA20POLY1305,
		.key = job->key,
		.nonce = job_nonce(job),
		.ad_len = AD_SIZE,
		.len = job->len,
	};
}

static bool chacha20poly1305_seal(const struct job *job)
{
	struct weft_chachapoly_params params = chachapoly_params(job);

	weft_chachapoly_seal(&params, job->text, job->text, job->ad);
	return true;
}

static bool chacha20poly1305_open(const struct job *job)
{
	struct weft_chachapoly_params params = chachapoly_params(job);

	job_append_tag(job);
	return !weft_chachapoly_open(&params, job->text, job->text, job->ad);
}

static bool ctr_set_key(const struct job *job)
{
	weft_aes_expand_key(job->tier, &ctr_key, NULL, job->key, job->key_len);
	return true;
}

static bool ctr(const struct job *job)
{
	u8 counter[BLOCK_LEN];

	memcpy(counter, job->iv, sizeof(counter));
	weft_ctr_crypt(job->tier, &ctr_key, counter, job->text, job->text,
		       job->len);
	return true;
}

static bool xts_set_key(const struct job *job)
{
	weft_xts_expand_key(job->tier, &xts_key, job->key, job->key_len);
	return true;
}

static bool xts_encrypt(const struct job *job)
{
	weft_xts_encrypt(job->tier, &xts_key, job->iv, job->text, job->text,
			 job->len);
	return true;
}

static bool xts_decrypt(const struct job *job)
{
	weft_xts_decrypt(job->tier, &xts_key, job->iv, job->text, job->text,
			 job->len);
	return true;
}

static bool gcm_set_key(const struct job *job)
{
	weft_gcm_expand_key(job->tier, &gcm_key, job->key, job->key_len);
	return true;
}

static struct weft_gcm_params gcm_params(const struct job *job)
{
	return (struct weft_gcm_params){
		.tier = job->tier,
		.key = &gcm_key,
		.nonce = job_nonce(job),
		.ad_len = AD_SIZE,
		.len = job->len,
		.tag_len = TAG_SIZE,
	};
}

static bool gcm_seal(const struct job *job)
{
	struct weft_gcm_params params = gcm_params(job);

	weft_gcm_seal(&params, job->text, job->text, job->ad);
	return true;
}

static bool gcm_open(const struct job *job)
{
	struct weft_gcm_params params = gcm_params(job);

	job_append_tag(job);
	return !weft_gcm_open(&params, job->text, job->text, job->ad);
}

static bool sha256_digest(const struct job *job)
{
	weft_sha256_digest(job->tier, job_tag_out(job), DIGEST_LEN, job->text,
			   job->len);
	return true;
}

static bool sha512_digest(const struct job *job)
{
	weft_sha512_digest(job->tier, job_tag_out(job), SHA512_DIGEST_LEN,
			   job->text, job->len);
	return true;
}

static bool sha3_256_digest(const struct job *job)
{
	weft_keccak_digest(job->tier, WEFT_KECCAK_RATE(256), WEFT_SHA3_SUFFIX,
			   job_tag_out(job), DIGEST_LEN, job->text, job->len);
	return true;
}

static bool blake2s_digest(const struct job *job)
{
	weft_blake2s_digest(job->tier, job_tag_out(job), DIGEST_LEN, job->text,
			    job->len);
	return true;
}

static bool blake2b_digest(const struct job *job)
{
	weft_blake2b_digest(job->tier, job_tag_out(job), DIGEST_LEN, job->text,
			    job->len);
	return true;
}

/* Copies of the text, end to end as a file's blocks are. */
static bool fill_batch(const struct job *job)
{
	/* The first call only asks whether this can run. */
	for (int i = 0; job->text && i < BATCH; i++)
		batch.messages[i] =
			memcpy(batch.texts + i * job->len, job->text, job->len);
	return true;
}

static bool output_last_digest(const struct job *job, size_t len)
{
	memcpy(job_tag_out(job), batch.digests + (BATCH - 1) * len, len);
	return true;
}

static bool sha256_many(const struct job *job)
{
	struct weft_sha256_state prefix;

	weft_sha256_start(&prefix, DIGEST_LEN);
	weft_sha256_many(job->tier, &prefix, batch.digests, DIGEST_LEN,
			 batch.messages, BATCH, job->len);
	return output_last_digest(job, DIGEST_LEN);
}

static bool sha512_many(const struct job *job)
{
	struct weft_sha512_state prefix;

	weft_sha512_start(&prefix, SHA512_DIGEST_LEN);
	weft_sha512_many(job->tier, &prefix, batch.digests, SHA512_DIGEST_LEN,
			 batch.messages, BATCH, job->len);
	return output_last_digest(job, SHA512_DIGEST_LEN);
}

static bool x25519_keygen(const struct job *job)
{
	return !weft_x25519_mul_base(job->tier, job_tag_out(job), job->key);
}

static bool x25519_agree(const struct job *job)
{
	return !weft_x25519_mul(job->tier, job_tag_out(job), job->key,
				job->public_key);
}

static struct weft_ed25519_tiers ed25519_tiers(const struct job *job)
{
	return (struct weft_ed25519_tiers){ job->tier, job->hash_tier };
}

static bool ed25519_set_key(const struct job *job)
{
	return !weft_ed25519_expand(ed25519_tiers(job), &ed25519_key, job->key);
}

static bool ed25519_keygen(const struct job *job)
{
	bool ok = ed25519_set_key(job);

	memcpy(job_tag_out(job), ed25519_key.public_key, CURVE_LEN);
	return ok;
}

static bool ed25519_sign(const struct job *job)
{
	return !weft_ed25519_make_signature(ed25519_tiers(job), &ed25519_key,
					    job_tag_out(job), job->text,
					    job->len);
}

static bool ed25519_verify(const struct job *job)
{
	return !weft_ed25519_check_signature(ed25519_tiers(job),
					     job->public_key, job->tag,
					     job->text, job->len);
}

static bool p256_keygen(const struct job *job)
{
	return !weft_p256_derive_point(job->tier, job_tag_out(job), job->key);
}

static bool p256_agree(const struct job *job)
{
	return !weft_p256_agree(job->tier, job_tag_out(job), job->key,
				job->public_key);
}

static bool p256_sign(const struct job *job)
{
	struct weft_hasher hasher = { WEFT_SHA256, job->hash_tier, DIGEST_LEN };

	return !weft_p256_make_signature(job->tier, &hasher, job->key,
					 job_tag_out(job), job->digest);
}

static bool p256_verify(const struct job *job)
{
	return !weft_p256_check_signature(job->tier, job->public_key, job->tag,
					  job->digest, DIGEST_LEN);
}

static const struct entry_point entry_points[] = {
	{ OP_CHACHA20, chacha20 },
	{ OP_XCHACHA12, xchacha12 },
	{ OP_POLY1305, poly1305 },
	{ OP_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ OP_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	AES_ENTRY_POINTS,
	HASH_ENTRY_POINTS,
	{ OP_SHA256_MANY, sha256_many, fill_batch },
	{ OP_SHA512_MANY, sha512_many, fill_batch },
	X25519_ENTRY_POINTS,
	ED25519_ENTRY_POINTS,
	P256_ENTRY_POINTS(NULL),
	{}
};

const struct contender weft = {
	.name = "Weft",
	.entry_points = entry_points,
};
