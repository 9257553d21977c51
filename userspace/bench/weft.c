// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Weft, through its exported functions. */
#include <err.h>
#include <weft/aes-cbc-hmac.h>
#include <weft/aes-cbc.h>
#include <weft/aes-ccm.h>
#include <weft/aes-cmac.h>
#include <weft/aes-gcm.h>
#include <weft/aes-xts.h>
#include <weft/chacha.h>
#include <weft/chacha20poly1305.h>
#include <weft/ed25519.h>
#include <weft/hash.h>
#include <weft/p384.h>
#include <weft/poly1305.h>
#include <weft/x25519.h>

#include "contender.h"
#include "exports.h"
#include "harness.h"

/* The drivers align their keys so. */
static _Alignas(64) struct weft_aes_key aes_key;
static _Alignas(64) struct weft_aes_xts_key xts_key;
static _Alignas(64) struct weft_aes_gcm_key gcm_key;
static _Alignas(64) struct weft_aes_essiv_key essiv_key;
static _Alignas(64) struct weft_aes_cmac_key cmac_key;
static _Alignas(64) struct weft_aes_ccm_key ccm_key;
static _Alignas(64) struct weft_aes_cbc_hmac_key cbc_hmac_key;
static struct weft_ed25519_key ed25519_key;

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
		[OP_AES_CBC_ENCRYPT... OP_AES_ESSIV_DECRYPT] = WEFT_FAMILY_CBC,
		[OP_AES_CMAC] = WEFT_FAMILY_CMAC,
		[OP_AES_CCM_SEAL] = WEFT_FAMILY_CCM,
		[OP_AES_CCM_OPEN] = WEFT_FAMILY_CCM,
		/* Their exports take the cipher's tier from here. */
		[OP_CBC_SHA1_SEAL... OP_CBC_SHA512_OPEN] = WEFT_FAMILY_CBC,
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
		[OP_P384_KEYGEN... OP_P384_VERIFY] = WEFT_FAMILY_P384,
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

/* The module's ranking of a family's tiers, before use_tier() changes it. */
static const enum weft_tier *default_ranking(enum weft_family family)
{
	static typeof(weft_ranked_tiers) ranking;
	static bool saved;

	if (!saved)
		memcpy(ranking, weft_ranked_tiers, sizeof(ranking));
	saved = true;
	return ranking[family];
}

int best_tier(enum operation operation)
{
	return default_ranking(family_of(operation))[0];
}

void use_tier(enum operation operation, int tier)
{
	enum weft_family family;

	for_each_family(family)
		memcpy(weft_ranked_tiers[family], default_ranking(family),
		       sizeof(*weft_ranked_tiers));
	/* Otherwise a batch would fall back on another family's vector code. */
	if (tier == WEFT_TIER_generic && tier != best_tier(operation))
		memset(weft_ranked_tiers, 0, sizeof(weft_ranked_tiers));
	weft_ranked_tiers[family_of(operation)][0] = tier;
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
	return !weft_chacha(WEFT_CHACHA20, job->text, job->text, job->len,
			    job->iv, WEFT_CHACHA_IV_SIZE, job->key,
			    CHACHA_KEY_LEN);
}

static bool xchacha12(const struct job *job)
{
	return !weft_chacha(WEFT_XCHACHA12, job->text, job->text, job->len,
			    job->iv, WEFT_XCHACHA_IV_SIZE, job->key,
			    CHACHA_KEY_LEN);
}

static bool poly1305(const struct job *job)
{
	return !weft_poly1305(job_tag_out(job), TAG_SIZE, job->text, job->len,
			      job->key, WEFT_POLY1305_KEY_SIZE);
}

static bool chacha20poly1305_seal(const struct job *job)
{
	return !weft_chacha20poly1305_seal(WEFT_CHACHA20POLY1305, job->text,
					   job->text, job->len, job->ad,
					   AD_SIZE, job_nonce(job), NONCE_SIZE,
					   job->key, CHACHA_KEY_LEN);
}

static bool chacha20poly1305_open(const struct job *job)
{
	job_append_tag(job);
	return !weft_chacha20poly1305_open(WEFT_CHACHA20POLY1305, job->text,
					   job->text, job->len + TAG_SIZE,
					   job->ad, AD_SIZE, job_nonce(job),
					   NONCE_SIZE, job->key,
					   CHACHA_KEY_LEN);
}

static bool ctr_set_key(const struct job *job)
{
	return !weft_aes_setkey(&aes_key, job->key, job->key_len);
}

static bool ctr(const struct job *job)
{
	u8 counter[BLOCK_LEN];

	memcpy(counter, job->iv, sizeof(counter));
	return !weft_aes_ctr(job->text, job->text, job->len, counter,
			     sizeof(counter), &aes_key);
}

static bool xts_set_key(const struct job *job)
{
	return !weft_aes_xts_setkey(&xts_key, job->key, job->key_len);
}

static bool xts_encrypt(const struct job *job)
{
	return !weft_aes_xts_encrypt(job->text, job->text, job->len, job->iv,
				     BLOCK_LEN, &xts_key);
}

static bool xts_decrypt(const struct job *job)
{
	return !weft_aes_xts_decrypt(job->text, job->text, job->len, job->iv,
				     BLOCK_LEN, &xts_key);
}

static bool gcm_set_key(const struct job *job)
{
	return !weft_aes_gcm_setkey(&gcm_key, job->key, job->key_len, TAG_SIZE);
}

static bool gcm_seal(const struct job *job)
{
	return !weft_aes_gcm_seal(job->text, job->text, job->len, job->ad,
				  AD_SIZE, job_nonce(job), NONCE_SIZE,
				  &gcm_key);
}

static bool gcm_open(const struct job *job)
{
	job_append_tag(job);
	return !weft_aes_gcm_open(job->text, job->text, job->len + TAG_SIZE,
				  job->ad, AD_SIZE, job_nonce(job), NONCE_SIZE,
				  &gcm_key);
}

#define cbc_set_key ctr_set_key

static bool cbc_encrypt(const struct job *job)
{
	return !weft_aes_cbc_encrypt(job->text, job->text, job->len,
				     job_iv_copy(job), BLOCK_LEN, &aes_key);
}

static bool cbc_decrypt(const struct job *job)
{
	return !weft_aes_cbc_decrypt(job->text, job->text, job->len,
				     job_iv_copy(job), BLOCK_LEN, &aes_key);
}

static bool cts_encrypt(const struct job *job)
{
	return !weft_aes_cts_encrypt(job->text, job->text, job->len,
				     job_iv_copy(job), BLOCK_LEN, &aes_key);
}

static bool cts_decrypt(const struct job *job)
{
	return !weft_aes_cts_decrypt(job->text, job->text, job->len,
				     job_iv_copy(job), BLOCK_LEN, &aes_key);
}

static bool essiv_set_key(const struct job *job)
{
	return !weft_aes_essiv_setkey(&essiv_key, job->key, job->key_len);
}

static bool essiv_encrypt(const struct job *job)
{
	return !weft_aes_essiv_encrypt(job->text, job->text, job->len, job->iv,
				       BLOCK_LEN, &essiv_key);
}

static bool essiv_decrypt(const struct job *job)
{
	return !weft_aes_essiv_decrypt(job->text, job->text, job->len, job->iv,
				       BLOCK_LEN, &essiv_key);
}

static bool cmac_set_key(const struct job *job)
{
	return !weft_aes_cmac_setkey(&cmac_key, job->key, job->key_len);
}

static bool cmac(const struct job *job)
{
	return !weft_aes_cmac(job_tag_out(job), TAG_SIZE, job->text, job->len,
			      &cmac_key);
}

static bool ccm_set_key(const struct job *job)
{
	return !weft_aes_ccm_setkey(&ccm_key, job->key, job->key_len, TAG_SIZE);
}

static bool ccm_seal(const struct job *job)
{
	return !weft_aes_ccm_seal(job->text, job->text, job->len, job->ad,
				  AD_SIZE, job_nonce(job), NONCE_SIZE,
				  &ccm_key);
}

static bool ccm_open(const struct job *job)
{
	job_append_tag(job);
	return !weft_aes_ccm_open(job->text, job->text, job->len + TAG_SIZE,
				  job->ad, AD_SIZE, job_nonce(job), NONCE_SIZE,
				  &ccm_key);
}

static bool cbc_hmac_set_key(const struct job *job,
			     enum weft_hash_algorithm algorithm)
{
	return !weft_aes_cbc_hmac_setkey(&cbc_hmac_key, algorithm, job->key,
					 job->key_len, job_mac_key(job),
					 MAC_KEY_LEN, TAG_SIZE);
}

static bool cbc_sha1_set_key(const struct job *job)
{
	return cbc_hmac_set_key(job, WEFT_SHA1);
}

static bool cbc_sha256_set_key(const struct job *job)
{
	return cbc_hmac_set_key(job, WEFT_SHA256);
}

static bool cbc_sha512_set_key(const struct job *job)
{
	return cbc_hmac_set_key(job, WEFT_SHA512);
}

static bool cbc_hmac_seal(const struct job *job)
{
	return !weft_aes_cbc_hmac_seal(job->text, job->text, job->len, job->ad,
				       AD_SIZE, job->iv, BLOCK_LEN, NULL, 0,
				       &cbc_hmac_key);
}

static bool cbc_hmac_open(const struct job *job)
{
	job_append_tag(job);
	return !weft_aes_cbc_hmac_open(job->opened, job->text,
				       job->len + TAG_SIZE, job->ad, AD_SIZE,
				       job->iv, BLOCK_LEN, NULL, 0,
				       &cbc_hmac_key);
}

static bool hash(const struct job *job, enum weft_hash_algorithm algorithm,
		 size_t digest_len)
{
	return !weft_hash(algorithm, job_tag_out(job), digest_len, job->text,
			  job->len);
}

static bool sha256_digest(const struct job *job)
{
	return hash(job, WEFT_SHA256, DIGEST_LEN);
}

static bool sha512_digest(const struct job *job)
{
	return hash(job, WEFT_SHA512, SHA512_DIGEST_LEN);
}

static bool sha3_256_digest(const struct job *job)
{
	return hash(job, WEFT_SHA3_256, DIGEST_LEN);
}

static bool blake2s_digest(const struct job *job)
{
	return hash(job, WEFT_BLAKE2S, DIGEST_LEN);
}

static bool blake2b_digest(const struct job *job)
{
	return hash(job, WEFT_BLAKE2B, DIGEST_LEN);
}

static bool hash_many(const struct job *job, enum weft_hash_algorithm algorithm,
		      size_t digest_len)
{
	return !weft_hash_many(algorithm, job->batch->digests,
			       BATCH * digest_len, NULL, 0,
			       job->batch->messages, BATCH, job->len);
}

static bool sha256_many(const struct job *job)
{
	return hash_many(job, WEFT_SHA256, DIGEST_LEN);
}

static bool sha512_many(const struct job *job)
{
	return hash_many(job, WEFT_SHA512, SHA512_DIGEST_LEN);
}

static bool x25519_keygen(const struct job *job)
{
	return !weft_x25519_public_key(job_tag_out(job), CURVE_LEN, job->key,
				       CURVE_LEN);
}

static bool x25519_agree(const struct job *job)
{
	return !weft_x25519_shared_secret(job_tag_out(job), CURVE_LEN, job->key,
					  CURVE_LEN, job->public_key,
					  CURVE_LEN);
}

static bool ed25519_set_key(const struct job *job)
{
	return !weft_ed25519_setkey(&ed25519_key, job->key, CURVE_LEN);
}

static bool ed25519_keygen(const struct job *job)
{
	return ed25519_set_key(job) &&
	       !weft_ed25519_public_key(&ed25519_key, job_tag_out(job),
					CURVE_LEN);
}

static bool ed25519_sign(const struct job *job)
{
	return !weft_ed25519_sign(&ed25519_key, job_tag_out(job), SIGNATURE_LEN,
				  job->text, job->len);
}

static bool ed25519_verify(const struct job *job)
{
	return !weft_ed25519_verify(job->public_key, CURVE_LEN, job->tag,
				    SIGNATURE_LEN, job->text, job->len);
}

#define ON_CURVE(job, function)                              \
	((job)->key_len == P384_LEN ? weft_p384_##function : \
				      weft_p256_##function)

static bool nist_keygen(const struct job *job)
{
	return !ON_CURVE(job, public_key)(job_tag_out(job), 2 * job->key_len,
					  job->key, job->key_len);
}

static bool nist_agree(const struct job *job)
{
	size_t len = job->key_len;

	return !ON_CURVE(job, shared_secret)(job_tag_out(job), len, job->key,
					     len, job->public_key, 2 * len);
}

static bool nist_sign(const struct job *job)
{
	size_t len = job->key_len;

	return !ON_CURVE(job, sign)(job_tag_out(job), 2 * len, job->key, len,
				    len == P384_LEN ? WEFT_SHA384 : WEFT_SHA256,
				    job->digest, len);
}

static bool nist_verify(const struct job *job)
{
	size_t len = job->key_len;

	return !ON_CURVE(job, verify)(job->public_key, 2 * len, job->tag,
				      2 * len, job->digest, len);
}

static const struct entry_point entry_points[] = {
	{ OP_CHACHA20, chacha20 },
	{ OP_XCHACHA12, xchacha12 },
	{ OP_POLY1305, poly1305 },
	{ OP_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ OP_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	AES_ENTRY_POINTS,
	CHAIN_ENTRY_POINTS,
	CTS_ENTRY_POINTS,
	ESSIV_ENTRY_POINTS,
	HASH_ENTRY_POINTS,
	{ OP_SHA256_MANY, sha256_many },
	{ OP_SHA512_MANY, sha512_many },
	X25519_ENTRY_POINTS,
	ED25519_ENTRY_POINTS,
	NIST_ENTRY_POINTS(P256, nist, NULL),
	NIST_ENTRY_POINTS(P384, nist, NULL),
	{}
};

const struct contender weft = {
	.name = "Weft",
	.entry_points = entry_points,
};
