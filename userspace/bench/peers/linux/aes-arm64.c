// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Linux's arm64 assembly for the AES modes, called as its glue calls it for
 * text in one piece.
 */
#include "contender.h"

/* GCM's key, its set-up, and the assembly's prototypes. */
#include "arch/arm64/crypto/ghash-ce-glue.inc"

static struct crypto_aes_ctx data_key __aligned(64), tweak_key __aligned(64);
static struct gcm_aes_ctx gcm_key __aligned(64);

static int num_rounds(const struct crypto_aes_ctx *key)
{
	return 6 + key->key_length / 4;
}

/* Given less than a block, the assembly touches the bytes before it. */
static u8 *room_for(const struct job *job, u8 *block)
{
	if (job->len >= BLOCK_LEN)
		return job->text;
	return memcpy(block + BLOCK_LEN - job->len, job->text, job->len);
}

static void copy_back(const struct job *job, const u8 *text)
{
	if (text != job->text)
		memcpy(job->text, text, job->len);
}

static bool ctr_set_key(const struct job *job)
{
	return !ce_aes_expandkey(&data_key, job->key, job->key_len);
}

static bool ctr(const struct job *job)
{
	u8 counter[BLOCK_LEN], block[BLOCK_LEN], *text = room_for(job, block);

	memcpy(counter, job->iv, BLOCK_LEN);
	ce_aes_ctr_encrypt(text, text, data_key.key_enc, num_rounds(&data_key),
			   job->len, counter);
	copy_back(job, text);
	return true;
}

static bool xts_set_key(const struct job *job)
{
	size_t half = job->key_len / 2;

	return !ce_aes_expandkey(&data_key, job->key, half) &&
	       !ce_aes_expandkey(&tweak_key, job->key + half, half);
}

static __always_inline bool
xts(const struct job *job, typeof(ce_aes_xts_encrypt) *crypt, const u32 *key)
{
	u8 tweak[BLOCK_LEN];

	memcpy(tweak, job->iv, BLOCK_LEN);
	crypt(job->text, job->text, key, num_rounds(&data_key), job->len,
	      tweak_key.key_enc, tweak, true);
	return true;
}

static bool xts_encrypt(const struct job *job)
{
	return xts(job, ce_aes_xts_encrypt, data_key.key_enc);
}

static bool xts_decrypt(const struct job *job)
{
	return xts(job, ce_aes_xts_decrypt, data_key.key_dec);
}

static bool gcm_set_key(const struct job *job)
{
	return !gcm_aes_setkey((void *)&gcm_key, job->key, job->key_len);
}

static __always_inline bool gcm(const struct job *job, bool sealing)
{
	be128 lengths = { cpu_to_be64(8 * AD_SIZE), cpu_to_be64(8 * job->len) };
	struct gcm_aes_ctx *key = &gcm_key;
	int rounds = key->aes_key.nrounds;
	u8 counter[BLOCK_LEN], block[BLOCK_LEN], *text = room_for(job, block);
	u64 hash[2] = {};
	bool forged = false;

	memcpy(counter, job_nonce(job), NONCE_SIZE);
	put_unaligned_be32(2, counter + NONCE_SIZE);
	pmull_ghash_update_p64(AD_SIZE / BLOCK_LEN, hash, job->ad,
			       key->ghash_key.h, NULL);
	if (sealing) {
		/* The tag takes the place of the lengths. */
		pmull_gcm_encrypt(job->len, text, text, key->ghash_key.h, hash,
				  counter, key->aes_key.k.rndkeys, rounds,
				  (u8 *)&lengths);
		memcpy(job_tag_out(job), &lengths, TAG_SIZE);
	} else {
		forged = pmull_gcm_decrypt(job->len, text, text,
					   key->ghash_key.h, hash, counter,
					   key->aes_key.k.rndkeys, rounds,
					   (u8 *)&lengths, job->tag, TAG_SIZE);
	}
	copy_back(job, text);
	return !forged;
}

static bool gcm_seal(const struct job *job)
{
	return gcm(job, true);
}

static bool gcm_open(const struct job *job)
{
	return gcm(job, false);
}

#include "chain-arm64.h"

static const struct entry_point entry_points[] = { AES_ENTRY_POINTS,
						   ESTIMATED_CHAIN_ENTRY_POINTS,
						   {} };

#include "variant.h"
