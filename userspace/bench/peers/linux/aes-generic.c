// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Linux's table-based AES and GHASH, in the loops of its ctr, xts and gcm
 * templates. What the templates spend on requests and walks is left out.
 */
#include "contender.h"

#include "crypto/aes_generic.inc"

typedef void block_function(struct crypto_tfm *key, u8 *dst, const u8 *src);

static struct crypto_aes_ctx data_key, tweak_key;
static struct gf128mul_4k *hash_key;

static bool ctr_set_key(const struct job *job)
{
	return !aes_expandkey(&data_key, job->key, job->key_len);
}

/* The counter has 32 bits here, which no job's passes. */
static void apply_keystream(u8 *text, size_t len, const u8 *nonce, u32 count)
{
	u8 counter[BLOCK_LEN], pad[BLOCK_LEN];

	memcpy(counter, nonce, NONCE_SIZE);
	for (size_t at = 0; at < len; at += BLOCK_LEN) {
		put_unaligned_be32(count++, counter + NONCE_SIZE);
		crypto_aes_encrypt((void *)&data_key, pad, counter);
		crypto_xor(text + at, pad, min(len - at, BLOCK_LEN));
	}
}

static bool ctr(const struct job *job)
{
	apply_keystream(job->text, job->len, job->iv,
			get_unaligned_be32(job->iv + NONCE_SIZE));
	return true;
}

static bool xts_set_key(const struct job *job)
{
	size_t half = job->key_len / 2;

	return !aes_expandkey(&data_key, job->key, half) &&
	       !aes_expandkey(&tweak_key, job->key + half, half);
}

static void add_tweaks(const struct job *job, le128 tweak)
{
	for (size_t at = 0; at < job->len; at += BLOCK_LEN) {
		crypto_xor(job->text + at, (u8 *)&tweak, BLOCK_LEN);
		gf128mul_x_ble(&tweak, &tweak);
	}
}

static bool xts(const struct job *job, block_function *crypt)
{
	le128 tweak;

	crypto_aes_encrypt((void *)&tweak_key, (u8 *)&tweak, job->iv);
	add_tweaks(job, tweak);
	for (size_t at = 0; at < job->len; at += BLOCK_LEN)
		crypt((void *)&data_key, job->text + at, job->text + at);
	add_tweaks(job, tweak);
	return true;
}

static bool xts_encrypt(const struct job *job)
{
	return xts(job, crypto_aes_encrypt);
}

static bool xts_decrypt(const struct job *job)
{
	return xts(job, crypto_aes_decrypt);
}

static bool gcm_set_key(const struct job *job)
{
	be128 h = {};

	if (!ctr_set_key(job))
		return false;
	crypto_aes_encrypt((void *)&data_key, (u8 *)&h, (u8 *)&h);
	gf128mul_free_4k(hash_key);
	hash_key = gf128mul_init_4k_lle(&h);
	return hash_key;
}

static void absorb(be128 *hash, const u8 *data, size_t len)
{
	for (size_t at = 0; at < len; at += BLOCK_LEN) {
		crypto_xor((u8 *)hash, data + at, min(len - at, BLOCK_LEN));
		gf128mul_4k_lle(hash, hash_key);
	}
}

static be128 tag_of_ciphertext(const struct job *job)
{
	be128 lengths = { cpu_to_be64(8 * AD_SIZE), cpu_to_be64(8 * job->len) };
	be128 hash = {};

	absorb(&hash, job->ad, AD_SIZE);
	absorb(&hash, job->text, job->len);
	absorb(&hash, (u8 *)&lengths, BLOCK_LEN);
	apply_keystream((u8 *)&hash, TAG_SIZE, job_nonce(job), 1);
	return hash;
}

static bool gcm_seal(const struct job *job)
{
	be128 tag;

	apply_keystream(job->text, job->len, job_nonce(job), 2);
	tag = tag_of_ciphertext(job);
	memcpy(job_tag_out(job), &tag, TAG_SIZE);
	return true;
}

static bool gcm_open(const struct job *job)
{
	be128 tag = tag_of_ciphertext(job);

	apply_keystream(job->text, job->len, job_nonce(job), 2);
	return !crypto_memneq(&tag, job->tag, TAG_SIZE);
}

static const struct entry_point entry_points[] = { AES_ENTRY_POINTS, {} };

#include "variant.h"
